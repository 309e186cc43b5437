burin_add_tests()
