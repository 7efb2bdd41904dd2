#include "lists/list_notes.h"
#include "lists/name_list.h"
#include "support/suite.h"

namespace fowl::test {

/// From the cells of a list to its words or names.
class ListEntriesTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("ticked");
        QTest::addColumn<QString>("leftOut");
    }

    static void row(const char *form, const QString &list, const QString &ticked,
                    const QString &leftOut = {})
    {
        QTest::newRow(form) << list << ticked << leftOut;
    }

    static void compare(ListKind kind)
    {
        QFETCH(QString, list);
        const ListReading reading(list.toUtf8(), {kind});
        QStringList others;
        for (const ListEntry &entry : reading.entries) {
            QCOMPARE(entry.isTicked, entry.doubt.isEmpty());
            if (!entry.isTicked)
                others << entry.written;
        }
        QTEST(reading.ticked().join('|'), "ticked");
        QTEST(others.join('|'), "leftOut");
    }

private slots:
    void words_data()
    {
        addColumns();
        const QString korean = "갈대|연못|물결";
        const QString english = "goose|pond|reed";
        row("homograph numbers",
            "rank\tword\tpos\n1\t갈대02\t명사\n2\t연못01\t명사\n3\t-꾼03\t접사\n4\t물결\t명사\n",
            korean, "-꾼03");
        row("an affix near the top", "갈대\n-꾼\n연못\n물결", korean, "-꾼");
        row("a dictionary's marks", "갈-대1\n연못²\n물^결(物결)", korean);
        row("level marks", "reed * \nheron ** \npond \ngrey / gray\nlily (lilies)\n",
            "reed|heron|pond|grey|gray|lily");
        row("a learner's list", "goose n. A2\npond /pɒnd/\nreed [riːd] ★", english);
        row("frequencies", "goose 9120\npond 877\nreed 35", english);
        row("counts that look like titles", "pond 9120\nday 8800\nweek 51\nlevel 3",
            "pond|day|week|level");
        row("a speller's flags", "goose/MS\npond/S\nreed", english);
        row("a language file",
            R"({"name": "pond", "language": "ko-KR", "words": ["갈대", "연못", "물결"]})", korean);
        row("a JSON array", R"(["goose", "pond", "reed"])", english);
        row("JSON records",
            R"([{"def": "a", "word": "goose"}, {"word": "pond"}, {"def": "c", "word": "reed"}])",
            english);
        row("JSON pairs", R"([["goose", "거위"], ["pond", "못"], ["reed", "갈대"]])", english);
        row("a JSON dictionary", R"({"goose": "거위", "pond": "못", "reed": "갈대"})", english);
        row("flash cards",
            "#separator:tab\n#html:true\n#tags column:3\n갈대\treed<br>rush\tweek1\n"
            "<b>연못</b>\tpond&nbsp;\tweek1\n물결[sound:a.mp3]\tripple\tweek2\n",
            korean);
        row("front and back", "Front,Back\ngoose,bird\npond,lake\nreed,grass", english);
        row("capitals", "Pond Birds\nHERON\nEGRET\nCOOT\n", "Pond Birds|HERON|EGRET|COOT");
        row("numbered", "1. apple\n2. goose\n3) pond\n4. reed\n", "apple|" + english);
        row("numbered on a line", "1. goose 2. pond 3. reed", english);
        row("bare numbers with gaps", "1 goose\n4 pond\n120 reed", english);
        row("dashes for bullets", "-갈대\n-연못\n-물결", korean);
        row("Markdown", "# Week 1\n- **goose**\n- [ ] pond\n* `reed`", english);
        row("a Markdown table",
            "| Word | 뜻 |\n|---|---|\n| goose | 거위 |\n| pond | 못 |\n| reed | |", english);
        row("emoji", "🦆\napple 🍎\n🎉🎉\n", "apple", "🦆|🎉🎉");
        row("a short row", "word,meaning\ngoose,a bird\npond,\"small lake\"\nreed\n", english);
        row("a line break in a cell",
            "word,meaning\r\ngoose,\"a bird\nthat honks\"\r\npond,lake\r\nreed,grass\r\n", english);
        row("under a title", "Week 1,,\n,,\nNo,Word,Note\n1,goose,\n3,pond,x\n7,reed,", english);
        row("commas in cells", "단어;뜻\n갈대;reed, rush\n연못;\n물결;ripple", korean);
        row("a total", "word,count\ngoose,1\npond,2\nreed,3\nTotal,6", english);
        row("unknown headings", "No,Bird\n1,goose\n2,pond\n3,reed", english);
        row("no headings", "goose,거위\npond,연못\nreed,갈대", english);
        row("glosses", "goose - 거위, 기러기\npond: 연못\nreed 갈대", english);
        row("a heading alone", "단어\n갈대\n연못\n물결", korean, "단어");
        row("sections", "Day 1\ngoose\npond\nDay 2\nreed", english, "Day 1|Day 2");
        row("a title set apart", "Pond life\n\ngoose\npond\nreed", english, "Pond life");
        row("a grid", "goose, pond\nreed, lily", english + "|lily");
        row("'word' in a line", "rain,word\ngoose", "rain|word|goose");
        row("'word' in a column", "rain\nword\ngoose", "rain|word|goose");
        row("punctuation", "\"oh, no\",don’t,\"a \"\"b\"\"\",x–ray\nC++",
            "oh, no|don't|a \"b\"|x-ray|C++");
        row("what cannot be typed", "goose\nabcdefghijklmnopqrstu\na=b\n거\ufffd", "goose",
            "abcdefghijklmnopqrstu|a=b|거\ufffd");
    }

    void words() { compare(ListKind::Words); }

    void names_data()
    {
        addColumns();
        const QString three = "Ana|Mary Ann|민준";
        const QString korean = "민준|수아|지호";
        row("a roster",
            "학년\t반\t번호\t성명\t성별\n2\t3\t1\t가하늘\t여\n2\t3\t2\t나바다\t남\n"
            "2\t3\t3\t다구름\t여\n2\t3\t4\t라노을\t남\n",
            "가하늘|나바다|다구름|라노을");
        row("a roster's rows", "2\t1\t남\t민준\n2\t2\t여\t수아\n2\t5\t남\t지호", korean);
        row("a roster in two halves", "번호,이 름,번호,이 름\n1,민준,3,지호\n2,수아,,", korean);
        row("a form's answers",
            "Timestamp,Team name,What is your name?\n3/1 9:00,Red,Ana\n3/1 9:05,Blue,Ben",
            "Ana|Ben");
        row("two names each", "Last Name,First Name\nLee,Ana\nKim,Ben", "Ana|Ben");
        row("addresses", "ana@example.com,Ana\nben@example.com,Ben", "Ana|Ben");
        row("look-alikes", "Ana\nana\nANA\nBen\nBen\u200b\n하늘\n하늘\u3164\n", "Ana|Ben|하늘",
            "ana|ANA|Ben\u200b|하늘\u3164");
        row("and", "Ana, Ben, Cho & Dev\nEli, Fay, and Gus\nA&B",
            "Ana|Ben|Cho|Dev|Eli|Fay|Gus|A&B");
        row("a title", "참가자 명단\n민준\n수아\n지호", korean, "참가자 명단");
        row("a quoted cell", "No,Name,Team\n1,Ana,A\n2,Ben,B\n3,\"Lee, Cho\",A",
            "Ana|Ben|Lee, Cho");
        row("KakaoTalk", "[민준] [오후 3:21] 저요\n[수아] [오후 3:22] 나도\n[지호] [오후 3:25] 콜",
            korean);
        row("WhatsApp", "[3/1/27, 3:21 PM] Ana: in\n3/1/27, 15:22 - Ben: yes", "Ana|Ben");
        row("no-break spaces", "[3/1/27,\u00a03:21]\u00a0Ana:\u00a0in\n[3/1/27, 3:22] Ben: yes",
            "Ana|Ben");
        row("KakaoTalk for Windows",
            "모임 님과 카카오톡 대화\n저장한 날짜 : 2026-03-06 18:02:11\n\n--- 2026년 3월 5일 "
            "목요일 ---\n"
            "[민준] [오후 7:10] 내일, 몇 명?\n둘째 줄\n[수아] [19:11] 나\n지호님이 들어왔습니다.\n"
            "[지호] [오후 7:12] 장소: 동아리방\n[민준] [오후 7:13] 좋아",
            korean);
        row("KakaoTalk for phones",
            "2026년 3월 5일 오후 7:01\n2026년 3월 5일 오후 7:01, 민준 : 내일\n3/6 19:00 장소: "
            "강남\n"
            "2026. 3. 5. 19:02, 수아 : 나\n2026. 3. 5. 19:03: 지호님이 들어왔습니다.\n"
            "March 5, 2026 at 7:04 PM, 지호 : me",
            korean);
        row("KakaoTalk for macOS",
            "Date,User,Message\n2026-03-05 19:01:05,\"Ana\",\"who: me\"\n2026-03-05 "
            "19:02:00,\"Ben\",\"hi\"",
            "Ana|Ben");
        row("WhatsApp's exports",
            "[15/03/2026, 21:40:00] Pond Club: \u200eMessages are encrypted.\n"
            "[9:41\u202fPM, 3/15/2026] Ana: in\n15.03.26, 21.43 - Mary Ann: at 9:30: yes\n"
            "3/15/26, 9:44\u202fp.m. - Zed left\n[3/15, 9:45 PM] ~\u202f민준: late, sorry",
            three);
        row("Zoom's chat",
            "19:01:05\tAna:\tready\n19:01:40 From Mary Ann to Everyone:\n\tnote: one minute\n"
            "19:02:02\t From  민준 : here",
            three);
        row("Zoom's participants",
            "Name (Original Name),User Email,Join Time\n01_Ana (Ana "
            "Halloway),a@example.com,07:00:02 PM\n"
            "02_Ben,b@example.com,07:01:10 PM\nPhilippa Marchbanks,p@example.com,07:02:00 PM\n"
            "Tam (iPad),t@example.com,07:03:00 PM",
            "Ana|Ben|Philippa|Tam");
        row("long names that clash", "Philippa Marchbanks\nPhilippa Jane Oakes\nAna (A)\nAna (B)",
            "Philippa M|Philippa O|Ana (A)|Ana (B)");
        row("a sentence", "Ana\nBen\nBring your own snacks", "Ana|Ben", "Bring your own snacks");
        row("headings alone", "Name,Team,Joined,Score", "");
        row("mentions", "@민준 @수아 @지호", korean);
        row("slashes", "민준/수아 그리고 지호", korean);
        row("teams", "1조: 민준, 수아\n2조: 지호, 민준", korean, "1조:|2조:|민준");
        row("a sign-up", "Who is in?\n1. 민준\n2. 수아\n3. 지호\n4.", korean, "Who is in?|4.");
        row("a form", "이름: 민준\n이름: 수아", "민준|수아", "이름:|이름:");
        row("a spreadsheet's error", "No,Name\n#REF!,Ana\n2,Ben", "Ana|Ben");
        row("JSON", R"({"name": "Friday", "players": ["Ana", "Ben"]})", "Ana|Ben");
        row("Windows", "Ana\r\n\r\n Mary  Ann \r\n민준\r\n", three);
        row("commas", "Ana,Mary Ann, 민준,", three);
        row("tabs", "Ana\tMary Ann\t\t민준", three);
        row("wide commas", "Ana，Mary\u00a0Ann、민준", three);
        row("macOS", QString("Ana\rMary Ann\r민준").normalized(QString::NormalizationForm_D),
            three);
        row("numbered", "1. Ana\n2) Mary Ann\n10.민준", three);
        row("other numbers", "(1) Ana\n#2 Mary Ann\n3번 민준", three);
        row("one line", "1. Ana 2. Mary Ann 3. 민준", three);
        row("circled", "①Ana ② Mary Ann ③민준", three);
        row("bare numbers", "1 Ana\n2 Mary Ann\n3 민준", three);
        row("bullets", "- Ana\n* Mary Ann\n•\t민준", three, "•");
        row("a word processor", "1.\tAna\n2.\tMary Ann\n3.\t민준", three);
        row("a wide sheet", "Sign-up\n\n번호,이름,메모\n1,Ana,late\n3,Mary Ann\n4,민준,\n", three);
        row("a sheet with no headings", "1\tAna\n2\tMary Ann\n3\t민준\n", three);
        row("quoted", "\"이름\"\n\"Ana\"\n\"\"\n\"Mary Ann\"\n“민준”", three, "이름");
        row("a lead-in", "Players: Ana, Mary Ann, 민준", three, "Players:");
        row("a line of title", "Friday night:\nAna\nMary Ann\n민준", three, "Friday night:");
        row("names that are numbers", "7, 1, 2, 50 Cent", "7|1|2|50 Cent");
        row("names like numbering", "No, 3.14, 2번타자, -_-", "No|3.14|2번타자|-_-");
        row("one name", "Player", "Player");
    }

    void names() { compare(ListKind::Names); }

    void aCleanListHasNoNotes()
    {
        QCOMPARE(ListNotes::about({"goose\nice cream\n연못\n", {}}), QStringList());
    }

    void whatWasGuessedOrChangedIsTold()
    {
        QCOMPARE(ListNotes::about({"word,pos\n갈대02,명사", {}}),
                 (QStringList{"Only the column 'word' was read.",
                              "Numbering and marks were dropped, as in '갈대02' → '갈대'."}));
        QVERIFY(ListNotes::about({"hot,cold\nup,down", {}}).value(0).contains("choose a column"));
    }

    void namesBetweenSpacesAreSplitOnRequest()
    {
        const QByteArray line = "하늘 바다 구름 노을";
        const ListReading whole(line, {ListKind::Names});
        QCOMPARE(whole.entries.size(), 1);
        QVERIFY(ListNotes::offersToSplit(whole));
        QCOMPARE(ListReading(line, {ListKind::Names}, {.splitsAtSpaces = true}).ticked().join('|'),
                 "하늘|바다|구름|노을");
        QVERIFY(looksLikeNameList(line) && looksLikeNameList("Ana, Ben"));
        QVERIFY(!looksLikeNameList("Mary Ann") && !looksLikeNameList("A&B"));
    }

    void aColumnIsChosenByItsHeadingOrItsNumber()
    {
        const auto read = [](const QString &column) {
            return ListReading("word,뜻\ngoose,거위", {}, {.column = column}).ticked().join('|');
        };
        QCOMPARE(read("뜻"), "거위");
        QCOMPARE(read("2"), "거위");
        QCOMPARE(read("WORD"), "goose");
        QCOMPARE(read("all"), "goose|거위");
    }

    void ticksOverruleADoubtButNotARule()
    {
        const ListChoice choice{.ticks = {{"명단", true}, {"Ben", false}, {"ana", true}}};
        const ListReading list("명단\nana\nBen\nCho\nDev", {ListKind::Names, {"Ana"}, 2}, choice);
        QCOMPARE(list.ticked().join('|'), "명단|Cho");
        QCOMPARE(list.entries.last().doubt, "There is no room for more players.");
    }
};

const bool hasListEntriesTest = addSuite<ListEntriesTest>("list_entries_test");

} // namespace fowl::test

#include "list_entries_test.moc"
