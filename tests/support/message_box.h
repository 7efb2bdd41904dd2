#pragma once

#include "support/user.h"

#include <QAbstractButton>
#include <QMessageBox>

#include <stdexcept>

namespace fowl::test {

/// Clicks a button of the message box in front, and returns what the box said.
inline QString reply(const User &user, QMessageBox::StandardButton button = QMessageBox::Ok)
{
    User::settle();
    const auto *box = qobject_cast<QMessageBox *>(&user.front());
    if (!box || !box->button(button))
        throw std::runtime_error("no message box with that button is up");
    QString said = user.texts().first();
    user.click(*box->button(button));
    return said;
}

} // namespace fowl::test
