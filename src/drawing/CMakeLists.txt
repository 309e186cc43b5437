burin_add_sources(burin-parts)
