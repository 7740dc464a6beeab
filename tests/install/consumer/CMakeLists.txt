# A project outside sluice. With REPOSITORY it fetches sluice; otherwise it finds an installed one.
cmake_minimum_required(VERSION 4.4)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(sluice GIT_REPOSITORY "${REPOSITORY}" GIT_TAG main)
  FetchContent_MakeAvailable(sluice)
else()
  find_package(sluice 0.1 REQUIRED)
  add_executable(with_shared main.c)
  target_link_libraries(with_shared PRIVATE sluice::shared)
endif()

add_executable(with_static main.c)
target_link_libraries(with_static PRIVATE sluice::sluice)
