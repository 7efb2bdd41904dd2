fowl_add_suites(bot_tests LABEL bots LIBRARIES fowl::bots fowl::simulation fowl::storage fowl::text)
