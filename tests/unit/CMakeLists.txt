kibun_add_tests(unit OUTSIDE)
