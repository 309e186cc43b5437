pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
burin_add_tests(burin-io-parts PkgConfig::png)
