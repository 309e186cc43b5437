burin_add_source_tree(burin-parts)
