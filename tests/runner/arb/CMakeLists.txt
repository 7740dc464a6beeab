target_sources(test_runner PRIVATE
  checker.c declarations.c driver.c flow.c instructions.c lexer.c operands.c)
