fowl_add_layer(model
    ability.h
    action.h
    deck.cpp deck.h
    deed.h
    event.h
    honours.cpp honours.h
    overloaded.h
    party.h
    question.h
    random.h
    record.h
    refusal.h
    role.cpp role.h
    score.h
    seat.h
    setup.h
    statement.h
    tally.h
    views.h
)
