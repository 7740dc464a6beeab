/* Ways to take one feature out of a listing. Each leaves a listing without it as it is. */
#ifndef SLUICE_TESTS_WINE_REWRITES_H
#define SLUICE_TESTS_WINE_REWRITES_H

/* These say the same in simpler instructions. */
void inline_subroutines(char **text);
void branch_on_predicates(char **text);
void merge_packed_semantics(char **text);
void unmask_nrm(char **text);
void divide_before_texldp(char **text);
void swap_coissued_halves(char **text);

/* These change results. */
void keep_log_from_zero(char **text);
void keep_divisors_from_zero(char **text);
void keep_exp_in_range(char **text);
void keep_1_4_divisors_from_zero(char **text);

#endif
