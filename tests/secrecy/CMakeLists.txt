fowl_add_suites(secrecy_tests LABEL secrecy LIBRARIES fowl_table fowl::core fowl::storage)
# At 150% the text is unhinted, and a cover's name passes 64 device pixels in any window.
add_test(NAME twin_screens_test_at_150_percent
    COMMAND secrecy_tests twin_screens_test publicPagesLookAndSoundTheSame cardsGlowAlike)
set_tests_properties(twin_screens_test_at_150_percent PROPERTIES LABELS secrecy TIMEOUT 600
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1.5;FOWL_TWIN_PAIRS=8")
