#pragma once

#include "model/party.h"
#include "storage/json_values.h"
#include "text/role_text.h"

#include <QJsonArray>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

// A struct's fields are listed once, in a function that takes a Reader or a Writer. Each line of it
// gives a key, a member, and the form that the member has in a file.
namespace fowl::json {

struct Flag {
    static QJsonValue write(bool value) { return value; }
    static bool read(const Field &field) { return field.boolean(); }
};

struct Range {
    int lowest;
    int highest;

    static QJsonValue write(int value) { return value; }
    int read(const Field &field) const { return field.integer(lowest, highest); }
};

/// The words that stand for an enum's values in a file, in the order of the values.
template <class Enum, std::size_t Count>
struct Keys {
    std::array<const char *, Count> words;

    QJsonValue write(Enum value) const { return words.at(static_cast<std::size_t>(value)); }

    Enum read(const Field &field) const
    {
        const auto found = std::find(words.begin(), words.end(), field.text());
        if (found == words.end())
            field.refuseWord(field.text());
        return static_cast<Enum>(found - words.begin());
    }
};

struct RoleKey {
    static QJsonValue write(Role role) { return RoleText::key(role); }
    static Role read(const Field &field) { return named(field.text(), field); }

    static Role named(const QString &key, const Field &place)
    {
        const std::optional<Role> role = roleWithKey(key.toStdString());
        if (!role)
            place.refuseWord(key);
        return *role;
    }
};

struct PlaceKey {
    static QJsonValue write(Place place)
    {
        return QString::fromStdString(std::string(keyOf(place)));
    }

    static Place read(const Field &field)
    {
        for (const Place place : allPlaces) {
            if (write(place) == field.text())
                return place;
        }
        field.refuseWord(field.text());
    }
};

struct Text {
    static QJsonValue write(const std::string &text) { return QString::fromStdString(text); }
    static std::string read(const Field &field) { return field.text().toStdString(); }
};

struct PlumageForm {
    static QJsonValue write(Plumage plumage)
    {
        return QJsonObject{{"colour", plumage.colour}, {"hat", plumage.hat}};
    }

    static Plumage read(const Field &field)
    {
        constexpr int last = Plumage::choices - 1;
        return {field["colour"].integer(0, last), field["hat"].integer(0, last)};
    }
};

struct DeckForm {
    static QJsonValue write(const Deck &deck)
    {
        QJsonObject counts;
        for (const Role role : deck.kinds())
            counts[RoleText::key(role)] = deck.count(role);
        return counts;
    }

    static Deck read(const Field &field)
    {
        Deck deck;
        for (const QString &key : field.keys())
            deck.setCount(RoleKey::named(key, field), field[key].integer(0, maxPartySize));
        return deck;
    }
};

template <class Form>
struct ListForm {
    static QJsonValue write(const auto &values)
    {
        QJsonArray list;
        for (const auto &value : values)
            list << Form::write(value);
        return list;
    }

    static auto read(const json::Field &field)
    {
        std::vector<decltype(Form::read(field))> values;
        for (const json::Field &item : field.items())
            values.push_back(Form::read(item));
        return values;
    }
};

class Reader
{
public:
    explicit Reader(Field object) : m_object(std::move(object)) {}

    void field(const QString &key, auto &member, const auto &form)
    {
        m_known << key;
        member = form.read(m_object[key]);
    }

    /// If it is missing, the member stays as it is.
    void optionalField(const QString &key, auto &member, const auto &form)
    {
        if (m_object[key].exists())
            field(key, member, form);
    }

    /// For an object of which no field may be overlooked.
    void refuseOtherFields() const
    {
        for (const QString &key : m_object.keys()) {
            if (!m_known.contains(key))
                m_object.refuseWord(key);
        }
    }

private:
    Field m_object;
    QStringList m_known;
};

class Writer
{
public:
    void field(const QString &key, const auto &member, const auto &form)
    {
        m_object[key] = form.write(member);
    }

    /// Left out when it is false, 0 or the first value of its enum.
    template <class Value>
    void optionalField(const QString &key, const Value &member, const auto &form)
    {
        if (member != Value{})
            field(key, member, form);
    }

    template <class Value>
    void optionalField(const QString &key, const std::optional<Value> &member, const auto &form)
    {
        if (member)
            field(key, *member, form);
    }

    const QJsonObject &object() const { return m_object; }

private:
    QJsonObject m_object;
};

/// A struct whose fields `MapFields` lists, given a Reader or a Writer and the struct.
template <class Value, auto MapFields>
struct ObjectForm {
    static QJsonValue write(const Value &value)
    {
        Writer writer;
        MapFields(writer, value);
        return writer.object();
    }

    static Value read(const Field &field)
    {
        Reader reader(field);
        Value value{};
        MapFields(reader, value);
        return value;
    }
};

} // namespace fowl::json
