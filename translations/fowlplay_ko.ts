<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>fowl::AftermathPage</name>
    <message>
        <source>Revenge!</source>
        <translation>복수!</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
</context>
<context>
    <name>fowl::Announcer</name>
    <message>
        <source>Pass the laptop to %1.</source>
        <translation>노트북을 %1 님에게 넘겨 주세요.</translation>
    </message>
</context>
<context>
    <name>fowl::ArcadeGame</name>
    <message>
        <source>Snake</source>
        <translation>뱀 게임</translation>
    </message>
    <message>
        <source>Word Rain</source>
        <translation>타자 연습</translation>
    </message>
</context>
<context>
    <name>fowl::ArcadeHelp</name>
    <message>
        <source>Word Rain</source>
        <translation>타자 연습</translation>
    </message>
    <message>
        <source>Type a falling word and press Enter before it reaches the water. It scores 10, or 15 if it is a red one. Enter always clears the box, and the box turns red when it starts no word.</source>
        <translation>떨어지는 단어가 물에 닿기 전에 입력하고 Enter를 누르세요. 10점이고, 빨간 단어는 15점이에요. Enter를 누르면 입력 칸이 늘 비워지고, 맞는 단어가 없으면 칸이 빨개져요.</translation>
    </message>
    <message>
        <source>Three modes</source>
        <translation>세 가지 모드</translation>
    </message>
    <message>
        <source>Classic lasts 30 seconds, and a word in the water costs 3 of them.
Survival gets faster every 10 seconds, and ends at the fifth word missed.
In the Sprint, a new word comes as soon as you catch one. It lasts a minute, and each word is worth its keys, so your score is your speed.</source>
        <translation>클래식은 30초 동안 하고, 단어가 물에 빠질 때마다 3초가 줄어요.
서바이벌은 10초마다 빨라지고, 다섯 단어를 놓치면 끝나요.
스프린트에서는 단어를 잡자마자 새 단어가 나와요. 1분 동안 하고, 친 타수만큼 점수를 받으니 점수가 곧 타수예요.</translation>
    </message>
    <message>
        <source>Speed and weak keys</source>
        <translation>타수와 약한 키</translation>
    </message>
    <message>
        <source>The bar shows your speed as you play: keys a minute for Korean, and words a minute for English. The result names the keys that you missed most, and offers a drill of words that are full of them.</source>
        <translation>위쪽에 지금 속도가 나와요. 한국어는 분당 타수, 영어는 분당 단어 수예요. 결과에서는 가장 많이 틀린 키를 알려 주고, 그 키가 많은 단어로 연습할 수 있어요.</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Fill the whole pond, one cell for each key: the arrows or WASD. The bank or your own body ends the game, and so does a dead end.</source>
        <translation>방향키나 WASD로 한 칸씩 움직여 연못을 모두 채우세요. 둑이나 자기 몸에 닿거나 길이 막히면 끝나요.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Fill every cell between the rocks. Z takes a move back, H gives a hint and R starts over. The ladder remembers how far you have come, and its ponds grow every four rungs, up to 9×9.</source>
        <translation>바위 사이의 칸을 모두 채우세요. Z는 한 칸 무르기, H는 힌트, R은 처음부터예요. 사다리는 어디까지 올랐는지 기억하고, 네 단계마다 연못이 9×9까지 커져요.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>After the countdown your snake swims by itself, and each fish scores 10. Keep clear of the bank, the walls and every snake.
Up to four snakes share a pond, and the computer can steer any of them. Green has WASD, Pink the arrows, Orange IJKL and Violet TFGH. The last one swimming takes the round. If that leaves several or none, fish decide.</source>
        <translation>카운트다운이 끝나면 뱀이 스스로 헤엄치고, 물고기 한 마리는 10점이에요. 둑과 벽, 뱀을 피하세요.
뱀은 네 마리까지 함께 할 수 있고, 어느 뱀이든 컴퓨터에게 맡길 수 있어요. 초록은 WASD, 분홍은 방향키, 주황은 IJKL, 보라는 TFGH예요. 끝까지 남은 뱀이 그 판을 이겨요. 여럿이 남거나 아무도 남지 않으면 물고기 수로 정해요.</translation>
    </message>
    <message>
        <source>A tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>On the page of modes, choose Tournament and tick who takes part. Everyone plays the very same round in turn, and the best three climb the podium.</source>
        <translation>모드를 고르는 화면에서 토너먼트를 누르고 참가자를 고르세요. 모두 똑같은 판을 차례로 하고, 3위까지 시상대에 올라요.</translation>
    </message>
    <message>
        <source>A pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Escape pauses, and so does leaving the window. The pause also leads back to the page of modes.</source>
        <translation>Esc를 누르거나 다른 창으로 가면 멈춰요. 멈춘 화면에서 모드를 다시 고를 수도 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::ArcadePage</name>
    <message>
        <source>Best scores</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <translation>그만하기</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>None yet in this mode.</source>
        <translation>이 모드에는 아직 기록이 없어요.</translation>
    </message>
    <message>
        <source>End the tournament</source>
        <translation>토너먼트 끝내기</translation>
    </message>
    <message>
        <source>Choose a mode</source>
        <translation>모드 고르기</translation>
    </message>
    <message>
        <source>End the tournament? Those who have not finished a turn get no place.</source>
        <translation>토너먼트를 끝낼까요? 차례를 마치지 않은 사람은 순위에 들지 않아요.</translation>
    </message>
</context>
<context>
    <name>fowl::Archive</name>
    <message>
        <source>The game could not be deleted: %1</source>
        <translation>게임을 삭제하지 못했어요: %1</translation>
    </message>
    <message>
        <source>Another copy of Fowl Play has taken over that game.</source>
        <translation>그 게임은 다른 오리무중 창에서 이어 하고 있어요.</translation>
    </message>
    <message>
        <source>Games cannot be saved: the disk may be full, or this folder read-only: %1
You can play on, but closing the program would lose the latest moves.</source>
        <translation>게임을 저장할 수 없어요. 디스크가 가득 찼거나 이 폴더에 쓸 수 없어요: %1
계속 플레이할 수는 있지만, 프로그램을 닫으면 최근 진행을 잃어요.</translation>
    </message>
    <message>
        <source>The last moves of this game could not be saved. It goes on from an earlier point, so some players may know more than they should.</source>
        <translation>이 게임의 마지막 진행을 저장하지 못했어요. 그보다 앞에서부터 이어지므로, 아직 몰라야 할 것을 아는 사람이 있을 수 있어요.</translation>
    </message>
    <message>
        <source>If this game was played on before, those moves are lost, and some players may know more than they should.</source>
        <translation>전에 이 게임을 더 진행했다면 그 진행은 사라졌고, 아직 몰라야 할 것을 아는 사람이 있을 수 있어요.</translation>
    </message>
    <message>
        <source>This game has grown past %1 MB, the most that a saved game may hold.
You can play on, but closing the program would lose the latest moves.</source>
        <translation>이 게임은 저장할 수 있는 최대 크기인 %1MB를 넘었어요.
계속 플레이할 수는 있지만, 프로그램을 닫으면 최근 진행을 잃어요.</translation>
    </message>
    <message>
        <source>You can delete it in Saved games.</source>
        <translation>저장된 게임에서 삭제할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::BalanceBar</name>
    <message>
        <source>Draw</source>
        <translation>무승부</translation>
    </message>
</context>
<context>
    <name>fowl::BalancePanel</name>
    <message>
        <source>Chances of winning</source>
        <translation>예상 승률</translation>
    </message>
    <message>
        <source>Shown once the game can start.</source>
        <translation>시작할 수 있게 되면 보여 줄게요.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>봇끼리 돌려 보는 중…</translation>
    </message>
    <message>
        <source>That would give the surprise away.</source>
        <translation>깜짝 덱이라 비밀이에요.</translation>
    </message>
    <message>
        <source>About %1 min: %2 rounds, %3 hand-offs</source>
        <translation>약 %1분: 평균 %2라운드, 노트북 전달 %3번</translation>
    </message>
    <message>
        <source>About %1 min: %2 rounds, %3 turns</source>
        <translation>약 %1분: 평균 %2라운드, 차례 %3번</translation>
    </message>
    <message>
        <source>That is how bots fare. People play differently.</source>
        <translation>봇끼리 해 본 결과예요. 사람이 하면 다를 수 있어요.</translation>
    </message>
    <message>
        <source>About %1 min: two nights and one vote</source>
        <translation>약 %1분: 밤 두 번, 투표 한 번</translation>
    </message>
</context>
<context>
    <name>fowl::BestScores</name>
    <message>
        <source>The score could not be saved to %1</source>
        <translation>점수를 저장하지 못했어요: %1</translation>
    </message>
</context>
<context>
    <name>fowl::BirdDialog</name>
    <message>
        <source>Who speaks</source>
        <translation>말하는 사람</translation>
    </message>
    <message>
        <source>What is pinned</source>
        <translation>붙여 둔 메모</translation>
    </message>
    <message>
        <source>Take this pin off</source>
        <translation>이 메모 떼기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Which card does %1 claim?</source>
        <translation>%1 님은 어떤 역할이라고 주장하나요?</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>이유 묻기</translation>
    </message>
    <message>
        <source>What do you say to %1?</source>
        <translation>%1 님에게 뭐라고 할까요?</translation>
    </message>
    <message>
        <source>Or claim a card</source>
        <translation>또는 역할 밝히기</translation>
    </message>
    <message>
        <source>Whom did %1 see on night %2, and where?</source>
        <translation>%1 님은 %2일째 밤에 누구를 어디서 봤나요?</translation>
    </message>
    <message>
        <source>Ask their role</source>
        <translation>역할 묻기</translation>
    </message>
    <message>
        <source>Deny their charge</source>
        <translation>혐의 부인하기</translation>
    </message>
    <message>
        <source>Vouch for them</source>
        <translation>보증하기</translation>
    </message>
    <message>
        <source>Accuse them</source>
        <translation>의심하기</translation>
    </message>
    <message>
        <source>Propose their exile</source>
        <translation>추방 제안하기</translation>
    </message>
    <message>
        <source>Another kind of clue…</source>
        <translation>능력으로 알아낸 것 적기…</translation>
    </message>
    <message>
        <source>Give them 30 s to speak</source>
        <translation>해명 시간 30초 주기</translation>
    </message>
</context>
<context>
    <name>fowl::BriefingPage</name>
    <message>
        <source>Change the setup</source>
        <translation>설정 바꾸기</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>카드 나누기</translation>
    </message>
    <message>
        <source>Try a turn</source>
        <translation>연습해 보기</translation>
    </message>
    <message>
        <source>Show the rules</source>
        <translation>규칙 보기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Skip and deal</source>
        <translation>건너뛰고 시작</translation>
    </message>
    <message>
        <source>The cards in this game</source>
        <translation>이번 판의 카드</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>fowl::CardPage</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>안 고르기</translation>
    </message>
    <message>
        <source>%1 This pick counts as nobody.</source>
        <translation>%1 아무도 안 고른 걸로 쳐요.</translation>
    </message>
    <message>
        <source>You can change your pick until you confirm it.</source>
        <translation>확정하기 전에는 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>Careful: %1 is your partner.</source>
        <translation>주의: %1 님은 내 연인이에요.</translation>
    </message>
    <message>
        <source>The truth</source>
        <translation>사실</translation>
    </message>
    <message>
        <source>A lie</source>
        <translation>거짓말</translation>
    </message>
    <message>
        <source>Pick a place</source>
        <translation>장소를 고르세요</translation>
    </message>
    <message>
        <source>Pick a role</source>
        <translation>역할을 고르세요</translation>
    </message>
    <message>
        <source>Pick a player</source>
        <translation>한 명을 고르세요</translation>
    </message>
    <message>
        <source>Careful: %1 is a fellow duck.</source>
        <translation>주의: %1 님은 동료 오리예요.</translation>
    </message>
    <message>
        <source>If you forget, the menu has a second look at your card.</source>
        <translation>잊어버리면 메뉴에서 내 카드를 다시 볼 수 있어요.</translation>
    </message>
    <message>
        <source>Wait %1</source>
        <translation>%1초 대기</translation>
    </message>
    <message>
        <source>Every turn takes the same time, so that no role stands out.</source>
        <translation>정체가 티 나지 않게 모두 잠깐 기다려요.</translation>
    </message>
</context>
<context>
    <name>fowl::CardReveal</name>
    <message>
        <source>Got it</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>내가 할 일</translation>
    </message>
    <message>
        <source>How you win</source>
        <translation>승리 조건</translation>
    </message>
    <message>
        <source>Your card: %1</source>
        <translation>내 카드: %1</translation>
    </message>
    <message>
        <source>%1 (one may be the mimic)</source>
        <translation>%1 (흉내쟁이가 섞였을 수 있어요)</translation>
    </message>
</context>
<context>
    <name>fowl::CardText</name>
    <message>
        <source>Whom do you kill tonight?</source>
        <translation>오늘 밤 누구를 죽일까요?</translation>
    </message>
    <message>
        <source>Whom do you investigate?</source>
        <translation>누구를 조사할까요?</translation>
    </message>
    <message>
        <source>Whose body do you examine?</source>
        <translation>누구를 부검할까요?</translation>
    </message>
    <message>
        <source>Whom do you suspect?</source>
        <translation>누가 수상한가요?</translation>
    </message>
    <message>
        <source>Whom do you trust most?</source>
        <translation>누구를 가장 믿나요?</translation>
    </message>
    <message>
        <source>Whom do you vote out?</source>
        <translation>누구를 추방할까요?</translation>
    </message>
    <message numerus="yes">
        <source>The ducks together may kill %n bird(s) a night.</source>
        <translation>
            <numerusform>오리 팀은 하룻밤에 %n명까지 죽일 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>It harms nobody. Everyone picks, so no killer stands out.</source>
        <translation>여기서 고른다고 누가 다치지는 않아요. 다 같이 골라야 범인이 티가 안 나요.</translation>
    </message>
    <message>
        <source>It changes nothing. Everyone picks, so no sleuth stands out.</source>
        <translation>게임에는 영향이 없어요. 다 같이 골라야 능력자가 티가 안 나요.</translation>
    </message>
    <message>
        <source>Pick as if it mattered: your ballot will count as a skip.</source>
        <translation>진짜처럼 고르세요. 내 표는 어차피 기권으로 쳐요.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>게임이 끝났어요.</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>다른 플레이어의 차례예요.</translation>
    </message>
    <message>
        <source>A choice has to be made first.</source>
        <translation>먼저 선택을 해야 해요.</translation>
    </message>
    <message>
        <source>There is nothing to choose now.</source>
        <translation>지금은 고를 것이 없어요.</translation>
    </message>
    <message>
        <source>The ducks have reached tonight&apos;s kill limit.</source>
        <translation>오늘 밤 오리들의 킬을 다 썼어요.</translation>
    </message>
    <message>
        <source>You have no attempt left.</source>
        <translation>남은 기회가 없어요.</translation>
    </message>
    <message>
        <source>There is no bird to pick.</source>
        <translation>고를 수 있는 새가 없어요.</translation>
    </message>
    <message>
        <source>There is no such player.</source>
        <translation>그런 플레이어는 없습니다.</translation>
    </message>
    <message>
        <source>There is no such role.</source>
        <translation>그런 역할은 없습니다.</translation>
    </message>
    <message>
        <source>Pick a role too.</source>
        <translation>역할도 골라야 해요.</translation>
    </message>
    <message>
        <source>You cannot pick yourself.</source>
        <translation>자기 자신은 고를 수 없습니다.</translation>
    </message>
    <message>
        <source>That bird is dead.</source>
        <translation>이미 죽은 새입니다.</translation>
    </message>
    <message>
        <source>That bird is still alive.</source>
        <translation>아직 살아 있는 새입니다.</translation>
    </message>
    <message>
        <source>You picked nobody this time.</source>
        <translation>이번에는 아무도 고르지 않았어요.</translation>
    </message>
    <message>
        <source>The role of %1: %2.</source>
        <translation>%1의 역할: %2</translation>
    </message>
    <message>
        <source>%1 has killed tonight!</source>
        <translation>%1 님은 이번 밤에 누군가를 죽였어요!</translation>
    </message>
    <message>
        <source>%1 has harmed nobody tonight.</source>
        <translation>%1 님은 이번 밤에 아무도 안 죽였어요.</translation>
    </message>
    <message>
        <source>You put your trust in %1.</source>
        <translation>%1 님을 믿어 보기로 했어요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no effect</source>
        <translation>%1: 무효</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: 실패</translation>
    </message>
    <message>
        <source>%1: had killed</source>
        <translation>%1: 누군가를 죽임</translation>
    </message>
    <message>
        <source>%1: had harmed nobody</source>
        <translation>%1: 아무도 안 죽임</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1: 성공</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>안 고름</translation>
    </message>
    <message>
        <source>kill %1</source>
        <translation>%1 킬</translation>
    </message>
    <message>
        <source>assassinate %1 as %2</source>
        <translation>%1을(를) %2(으)로 보고 암살</translation>
    </message>
    <message>
        <source>investigate %1</source>
        <translation>%1 조사</translation>
    </message>
    <message>
        <source>examine %1</source>
        <translation>%1 부검</translation>
    </message>
    <message>
        <source>suspect %1</source>
        <translation>%1 의심</translation>
    </message>
    <message>
        <source>take %1 for %2</source>
        <translation>%1을(를) %2(으)로 추측</translation>
    </message>
    <message>
        <source>trust %1</source>
        <translation>%1 신뢰</translation>
    </message>
    <message>
        <source>vote for %1</source>
        <translation>%1에게 투표</translation>
    </message>
    <message>
        <source>That has to wait for the discussion.</source>
        <translation>토론 시간에만 할 수 있어요.</translation>
    </message>
    <message>
        <source>Whom do you guard tonight?</source>
        <translation>오늘 밤 누구를 지킬까요?</translation>
    </message>
    <message>
        <source>Whom do you infect tonight?</source>
        <translation>오늘 밤 누구를 감염시킬까요?</translation>
    </message>
    <message>
        <source>Whose body do you eat?</source>
        <translation>누구의 시체를 먹을까요?</translation>
    </message>
    <message>
        <source>Your chore</source>
        <translation>오늘의 미션</translation>
    </message>
    <message numerus="yes">
        <source>%n living bird(s) not infected yet.</source>
        <translation>
            <numerusform>아직 감염되지 않은 사람이 %n명 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a dead bird. You need %n more meal(s) to win.</source>
        <translation>
            <numerusform>죽은 사람을 고르세요. %n번 더 먹어야 이겨요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone works for ten seconds. Only the geese&apos;s points count.</source>
        <translation>누구나 10초 동안 미션을 해요. 점수는 거위 것만 쌓여요.</translation>
    </message>
    <message>
        <source>There is no body to be found.</source>
        <translation>남아 있는 시체가 없어요.</translation>
    </message>
    <message>
        <source>That body has been eaten.</source>
        <translation>그 시체는 이미 먹혔어요.</translation>
    </message>
    <message>
        <source>No chore gives those points.</source>
        <translation>미션으로는 얻을 수 없는 점수예요.</translation>
    </message>
    <message>
        <source>%1: a bodyguard died instead</source>
        <translation>%1: 경호원이 대신 죽음</translation>
    </message>
    <message>
        <source>chore: %1 of %2</source>
        <translation>미션: %2점 중 %1점</translation>
    </message>
    <message>
        <source>guard %1</source>
        <translation>%1 경호</translation>
    </message>
    <message>
        <source>infect %1</source>
        <translation>%1 감염</translation>
    </message>
    <message>
        <source>eat %1</source>
        <translation>%1 포식</translation>
    </message>
    <message>
        <source>Another ability is asked for.</source>
        <translation>지금은 다른 능력을 쓸 차례예요.</translation>
    </message>
    <message>
        <source>You picked that bird last night.</source>
        <translation>지난밤에 고른 사람이에요.</translation>
    </message>
    <message>
        <source>You have had your answer, so your first pick stands.</source>
        <translation>이미 답을 봤으니 처음 고른 대로 가요.</translation>
    </message>
    <message>
        <source>A silenced bird may not speak today.</source>
        <translation>침묵당한 새는 오늘 말할 수 없어요.</translation>
    </message>
    <message>
        <source>There has been no such round.</source>
        <translation>그런 라운드는 없었어요.</translation>
    </message>
    <message>
        <source>That turn can no longer be taken back.</source>
        <translation>그 차례는 이제 무를 수 없어요.</translation>
    </message>
    <message>
        <source>%1: failed</source>
        <translation>%1: 실패</translation>
    </message>
    <message>
        <source>%1: had gone out</source>
        <translation>%1: 밤에 나감</translation>
    </message>
    <message>
        <source>%1: had stayed at home</source>
        <translation>%1: 집에 있음</translation>
    </message>
    <message>
        <source>take revenge on %1</source>
        <translation>%1에게 복수</translation>
    </message>
    <message>
        <source>Whom do you protect tonight?</source>
        <translation>오늘 밤 누구를 보호할까요?</translation>
    </message>
    <message>
        <source>protect %1</source>
        <translation>%1 보호</translation>
    </message>
    <message>
        <source>Whom do you frame?</source>
        <translation>누구에게 누명을 씌울까요?</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>%1에게 누명</translation>
    </message>
    <message>
        <source>Whose role do you take?</source>
        <translation>누구의 역할을 이어받을까요?</translation>
    </message>
    <message>
        <source>take the role of %1</source>
        <translation>%1의 역할 잇기</translation>
    </message>
    <message>
        <source>Whom do you recruit?</source>
        <translation>누구를 포섭할까요?</translation>
    </message>
    <message>
        <source>Only once, and in place of your kill. A plain goose is a duck from the next night on.</source>
        <translation>딱 한 번, 죽이는 대신 써요. 평범한 거위라면 다음 밤부터 오리가 돼요.</translation>
    </message>
    <message>
        <source>recruit %1</source>
        <translation>%1 포섭</translation>
    </message>
    <message>
        <source>Whom do you keep an eye on?</source>
        <translation>누구를 눈여겨볼까요?</translation>
    </message>
    <message>
        <source>It changes nothing. Everyone picks twice, so no schemer stands out.</source>
        <translation>아무 일도 없어요. 모두 두 번 고르니까 아무도 티가 나지 않아요.</translation>
    </message>
    <message>
        <source>watch %1</source>
        <translation>%1 눈여겨보기</translation>
    </message>
    <message>
        <source>%1 spends the ghost ballot</source>
        <translation>%1, 유령 표 사용</translation>
    </message>
    <message>
        <source>Whom do you silence?</source>
        <translation>누구를 침묵시킬까요?</translation>
    </message>
    <message>
        <source>silence %1</source>
        <translation>%1 침묵</translation>
    </message>
    <message>
        <source>Whom do you track?</source>
        <translation>누구를 추적할까요?</translation>
    </message>
    <message>
        <source>track %1</source>
        <translation>%1 추적</translation>
    </message>
    <message>
        <source>%1 used an ability tonight.</source>
        <translation>%1 님은 밤에 능력을 썼어요.</translation>
    </message>
    <message>
        <source>%1 stayed at home tonight.</source>
        <translation>%1 님은 밤에 집에 있었어요.</translation>
    </message>
    <message>
        <source>The first night takes no player.</source>
        <translation>첫날 밤에는 플레이어가 죽지 않아요.</translation>
    </message>
    <message>
        <source>This pond has no such place.</source>
        <translation>이 연못에는 그런 곳이 없어요.</translation>
    </message>
    <message>
        <source>The runoff is between other birds.</source>
        <translation>결선 투표의 후보가 아니에요.</translation>
    </message>
    <message>
        <source>Say you were at %1</source>
        <translation>%1에 있었다고 말하기</translation>
    </message>
    <message>
        <source>Skip the vote</source>
        <translation>기권하기</translation>
    </message>
    <message>
        <source>Pick nobody</source>
        <translation>아무도 안 고르기</translation>
    </message>
    <message>
        <source>%1 is at %2.</source>
        <translation>%1 님은 %2에 있어요.</translation>
    </message>
    <message>
        <source>The fog hides %1.</source>
        <translation>안개 때문에 %1 님이 안 보여요.</translation>
    </message>
    <message>
        <source>You saw %1 at %2.</source>
        <translation>%1 님이 %2에 있는 걸 봤어요.</translation>
    </message>
    <message>
        <source>The fog hid %1.</source>
        <translation>안개 때문에 %1 님을 못 봤어요.</translation>
    </message>
    <message>
        <source>%1: at %2</source>
        <translation>%1: %2에 있었음</translation>
    </message>
    <message>
        <source>%1: hidden by the fog</source>
        <translation>%1: 안개에 가려짐</translation>
    </message>
    <message>
        <source>Whose role can you guess, to assassinate them?</source>
        <translation>누구의 역할을 맞혀서 암살할까요?</translation>
    </message>
    <message>
        <source>%1 dies if they are the %2. If not, you do.</source>
        <translation>%1 님이 %2(이)라면 죽고, 아니면 내가 죽어요.</translation>
    </message>
    <message>
        <source>You guard %1 tonight.</source>
        <translation>오늘 밤 %1 님을 경호해요.</translation>
    </message>
    <message>
        <source>%1 has killed!</source>
        <translation>%1 님은 죽인 적이 있어요!</translation>
    </message>
    <message>
        <source>%1 has killed nobody so far.</source>
        <translation>%1 님은 아직 죽인 적이 없어요.</translation>
    </message>
    <message>
        <source>You protect %1 tonight.</source>
        <translation>오늘 밤 %1 님을 보호해요.</translation>
    </message>
    <message>
        <source>You frame %1.</source>
        <translation>%1 님에게 누명을 씌워요.</translation>
    </message>
    <message>
        <source>From dawn you are the %2, as %1 was.</source>
        <translation>새벽부터 %1 님의 뒤를 이어 %2이(가) 돼요.</translation>
    </message>
    <message>
        <source>You infect %1 tonight.</source>
        <translation>오늘 밤 %1 님을 감염시켜요.</translation>
    </message>
    <message>
        <source>You try to recruit %1.</source>
        <translation>%1 님을 포섭해 봐요.</translation>
    </message>
    <message>
        <source>You set out to kill %1.</source>
        <translation>%1 님을 죽이러 가요.</translation>
    </message>
    <message>
        <source>Whom do you look for?</source>
        <translation>누구를 지켜볼까요?</translation>
    </message>
    <message>
        <source>look for %1</source>
        <translation>%1 지켜보기</translation>
    </message>
    <message>
        <source>You are at %1. Where will you say you were?</source>
        <translation>내 위치: %1. 어디에 있었다고 말할까요?</translation>
    </message>
    <message>
        <source>claim to be at %1</source>
        <translation>%1에 있었다고 말하기</translation>
    </message>
    <message>
        <source>Whose role can you guess?</source>
        <translation>누구의 역할을 맞혀 볼까요?</translation>
    </message>
    <message>
        <source>You silence %1 for the day.</source>
        <translation>%1 님을 하루 동안 침묵시켜요.</translation>
    </message>
    <message>
        <source>You make a meal of %1.</source>
        <translation>%1 님을 먹어 치워요.</translation>
    </message>
    <message>
        <source>Nobody may skip this vote.</source>
        <translation>이번 투표는 기권할 수 없어요.</translation>
    </message>
    <message>
        <source>Earned %1 of %2 points at the chore.</source>
        <translation>미션에서 %2점 중 %1점을 얻었어요.</translation>
    </message>
    <message>
        <source>Claimed to be at %1.</source>
        <translation>%1에 있었다고 말했어요.</translation>
    </message>
    <message>
        <source>Skipped the vote.</source>
        <translation>기권했어요.</translation>
    </message>
    <message>
        <source>Picked nobody.</source>
        <translation>아무도 고르지 않았어요.</translation>
    </message>
    <message>
        <source>Saw %1 at %2.</source>
        <translation>%1 님이 %2에 있는 걸 봤어요.</translation>
    </message>
    <message>
        <source>Looked for %1, but the fog hid them.</source>
        <translation>%1 님을 지켜봤지만 안개 때문에 못 봤어요.</translation>
    </message>
    <message>
        <source>Meant to %1, but it did not come to that.</source>
        <translation>‘%1’ 기회는 오지 않았어요.</translation>
    </message>
    <message>
        <source>Tried to %1, and failed.</source>
        <translation>‘%1’에 실패했어요.</translation>
    </message>
    <message>
        <source>Tried to %1, and a bodyguard died instead.</source>
        <translation>‘%1’ 시도에 경호원이 대신 죽었어요.</translation>
    </message>
    <message>
        <source>Chose to %1, and died of it.</source>
        <translation>‘%1’ 때문에 목숨을 잃었어요.</translation>
    </message>
    <message>
        <source>Chose to %1.</source>
        <translation>‘%1’ 쪽을 골랐어요.</translation>
    </message>
    <message numerus="yes">
        <source>Pick a player and their role. If you are right, they die. If not, you do. %n attempt(s) left.</source>
        <translation>
            <numerusform>대상과 역할을 고르세요. 맞히면 상대가, 틀리면 내가 죽어요. 기회는 %n번 남았어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>assassinate %1 as the %2</source>
        <translation>%1 님을 %2(으)로 보고 암살</translation>
    </message>
    <message>
        <source>Assassinated %1, the %2.</source>
        <translation>%1 님이 %2인 걸 맞혀 암살했어요.</translation>
    </message>
    <message>
        <source>Took revenge on %1.</source>
        <translation>%1 님에게 복수했어요.</translation>
    </message>
    <message>
        <source>If they are attacked tonight, you die in their place.</source>
        <translation>오늘 밤 그 사람이 공격받으면 내가 대신 죽어요.</translation>
    </message>
    <message>
        <source>Guarded %1.</source>
        <translation>%1 님을 경호했어요.</translation>
    </message>
    <message>
        <source>You learn at once whether they have killed, tonight or before.</source>
        <translation>그 사람이 오늘 밤까지 죽인 적이 있는지 바로 알려 줘요.</translation>
    </message>
    <message>
        <source>You learn at once whether they have killed so far. A player who dies tonight does not count yet.</source>
        <translation>그 사람이 지금까지 죽인 적이 있는지 바로 알려 줘요. 오늘 밤에 죽을 플레이어는 아직 치지 않아요.</translation>
    </message>
    <message>
        <source>At dawn a sign tells you whether they have killed tonight.</source>
        <translation>그 사람이 오늘 밤 누군가를 죽였는지 새벽에 징표로 알려 줘요.</translation>
    </message>
    <message>
        <source>You learn at once whether they have killed tonight.</source>
        <translation>그 사람이 이번 밤에 누군가를 죽였는지 바로 알려 줘요.</translation>
    </message>
    <message>
        <source>Investigated %1.</source>
        <translation>%1 님을 조사했어요.</translation>
    </message>
    <message>
        <source>An attack on them fails. You cannot protect the same player two nights running.</source>
        <translation>그 사람을 노린 공격은 실패해요. 같은 사람을 이틀 연속 보호할 수는 없어요.</translation>
    </message>
    <message>
        <source>Protected %1.</source>
        <translation>%1 님을 보호했어요.</translation>
    </message>
    <message>
        <source>If a detective investigates them tomorrow night, they will seem to have killed.</source>
        <translation>내일 밤 탐정이 그 사람을 조사하면 범인으로 보여요.</translation>
    </message>
    <message>
        <source>If a detective investigates them tonight, they will seem to have killed.</source>
        <translation>오늘 밤 탐정이 그 사람을 조사하면 범인으로 보여요.</translation>
    </message>
    <message>
        <source>Framed %1.</source>
        <translation>%1 님에게 누명을 씌웠어요.</translation>
    </message>
    <message>
        <source>Pick a dead player. You learn at once which role they held.</source>
        <translation>죽은 사람을 고르세요. 무슨 역할이었는지 바로 알려 줘요.</translation>
    </message>
    <message>
        <source>Examined %1, and found the %2.</source>
        <translation>%1 님을 부검해 역할을 알아냈어요: %2.</translation>
    </message>
    <message>
        <source>Pick a dead player. From dawn you have their role and their team.</source>
        <translation>죽은 사람을 고르세요. 새벽부터 그 사람의 역할과 팀을 이어받아요.</translation>
    </message>
    <message>
        <source>Took the role of %1.</source>
        <translation>%1 님의 역할을 이어받았어요.</translation>
    </message>
    <message>
        <source>Infected %1.</source>
        <translation>%1 님을 감염시켰어요.</translation>
    </message>
    <message>
        <source>Recruited %1.</source>
        <translation>%1 님을 포섭했어요.</translation>
    </message>
    <message>
        <source>Pick your victim, or pick nobody to lie low.</source>
        <translation>죽일 사람을 고르세요. 몸을 사리려면 안 골라도 돼요.</translation>
    </message>
    <message>
        <source>Strike only if you are sure. It is safer to pick nobody.</source>
        <translation>확실할 때만 고르세요. 안 고르는 게 안전해요.</translation>
    </message>
    <message>
        <source>Killed %1.</source>
        <translation>%1 님을 죽였어요.</translation>
    </message>
    <message>
        <source>Suspected %1.</source>
        <translation>%1 님을 의심했어요.</translation>
    </message>
    <message>
        <source>Pick a player and their role. It is only a guess, and nobody gets hurt.</source>
        <translation>대상과 역할을 고르세요. 그냥 찍어 보는 거라 아무도 다치지 않아요.</translation>
    </message>
    <message>
        <source>take %1 for the %2</source>
        <translation>%1 님을 %2(으)로 추측</translation>
    </message>
    <message>
        <source>Took %1 for the %2.</source>
        <translation>%1 님을 %2(으)로 짐작했어요.</translation>
    </message>
    <message>
        <source>Trusted %1.</source>
        <translation>%1 님을 믿었어요.</translation>
    </message>
    <message>
        <source>Whoever alone has the most votes is exiled.</source>
        <translation>단독으로 표를 가장 많이 받은 사람이 추방돼요.</translation>
    </message>
    <message>
        <source>Voted for %1.</source>
        <translation>%1 님에게 투표했어요.</translation>
    </message>
    <message>
        <source>Kept an eye on %1.</source>
        <translation>%1 님을 눈여겨봤어요.</translation>
    </message>
    <message>
        <source>Everyone is told at dawn, and they neither speak nor vote all day.</source>
        <translation>새벽에 이름이 공개되고, 그 사람은 하루 동안 말도 투표도 못 해요.</translation>
    </message>
    <message>
        <source>Silenced %1.</source>
        <translation>%1 님을 침묵시켰어요.</translation>
    </message>
    <message>
        <source>You see at once where they really are. No fog hides them from you.</source>
        <translation>그 사람의 진짜 위치가 바로 보여요. 안개도 소용없어요.</translation>
    </message>
    <message>
        <source>At dawn a sign tells you whether they used an ability tonight.</source>
        <translation>그 사람이 오늘 밤 능력을 썼는지 새벽에 징표로 알려 줘요.</translation>
    </message>
    <message>
        <source>You learn at once whether they used an ability tonight.</source>
        <translation>그 사람이 이번 밤에 능력을 썼는지 바로 알려 줘요.</translation>
    </message>
    <message>
        <source>Tracked %1.</source>
        <translation>%1 님을 추적했어요.</translation>
    </message>
    <message>
        <source>Ate %1.</source>
        <translation>%1 님을 먹었어요.</translation>
    </message>
    <message>
        <source>You see where the bird that you pick really is, so you can tell whether it lies. But the fog spoils %1% of all looks, even right beside you.</source>
        <translation>고른 사람의 진짜 위치가 보이니, 거짓말을 하는지 알 수 있어요. 다만 바로 옆에 있어도 %1% 확률로 안개에 가려요.</translation>
    </message>
</context>
<context>
    <name>fowl::Case</name>
    <message>
        <source>First tracks</source>
        <translation>첫 발자국</translation>
    </message>
    <message>
        <source>Start here. One of the other three is a duck. Look for a bird each night, see where the tracks end, and point at the one whose story does not fit.</source>
        <translation>여기서 시작하세요. 나머지 셋 중 하나가 오리예요. 밤마다 한 명을 지켜보고, 발자국이 끝나는 곳을 본 다음, 말이 안 맞는 새를 지목하세요.</translation>
    </message>
    <message>
        <source>The alibi</source>
        <translation>알리바이</translation>
    </message>
    <message>
        <source>Now the tracks lead to you. In company, the truth may be safe enough. Alone, give another place, and hope that nobody saw you.</source>
        <translation>이번에는 발자국이 나에게로 이어져요. 같은 곳에 다른 새가 있으면 사실대로 말해도 괜찮아요. 혼자라면 다른 곳을 대고, 본 새가 없기를 바라세요.</translation>
    </message>
    <message>
        <source>The detective</source>
        <translation>탐정 등장</translation>
    </message>
    <message>
        <source>You can learn whether a bird has killed. The hard part comes after: a duck can say that it is the detective, too.</source>
        <translation>누가 죽인 적이 있는지 알아낼 수 있어요. 어려운 건 그다음이에요. 오리도 자기가 탐정이라고 우길 수 있거든요.</translation>
    </message>
    <message>
        <source>Looking guilty</source>
        <translation>수상한 척</translation>
    </message>
    <message>
        <source>You win only if the table exiles you. Say that you were where the tracks may end, or let yourself be caught in a lie.</source>
        <translation>추방당해야 이겨요. 발자국이 끝날 만한 곳에 있었다고 하거나, 일부러 거짓말을 들켜 보세요.</translation>
    </message>
    <message>
        <source>The long night</source>
        <translation>긴 밤</translation>
    </message>
    <message>
        <source>Your first full game, with two ducks. From the second night they kill players, and you vote every day. If you die, you still talk, and keep one ballot.</source>
        <translation>오리가 둘인 첫 정식 게임이에요. 둘째 밤부터는 플레이어가 죽고, 날마다 투표해요. 죽어도 말할 수 있고, 표도 하나 남아요.</translation>
    </message>
    <message>
        <source>Partners in crime</source>
        <translation>공범</translation>
    </message>
    <message>
        <source>You have a partner. Leave the kill to whichever of you has more company, and mind the tracker, from whom no fog hides you.</source>
        <translation>동료가 생겼어요. 같은 곳에 새가 더 많은 쪽이 죽이는 게 안전해요. 안개가 통하지 않는 추적자를 조심하세요.</translation>
    </message>
    <message>
        <source>House calls</source>
        <translation>왕진</translation>
    </message>
    <message>
        <source>Each night you can save one bird from the ducks. Think as they do: whose word would they most like to silence?</source>
        <translation>밤마다 한 명을 오리에게서 구할 수 있어요. 오리처럼 생각해 보세요. 누구의 입을 가장 막고 싶을까요?</translation>
    </message>
    <message>
        <source>Clean feathers</source>
        <translation>깨끗한 깃털</translation>
    </message>
    <message>
        <source>The detective will find you harmless, but your tracks are like anyone else&apos;s. And if you kill the Canadian goose, the whole pond hears your name.</source>
        <translation>탐정은 나를 무해하다고 봐요. 하지만 발자국은 똑같이 남아요. 캐나다 거위를 죽이면 온 연못에 내 이름이 알려져요.</translation>
    </message>
    <message>
        <source>A shadow overhead</source>
        <translation>하늘의 그림자</translation>
    </message>
    <message>
        <source>You hunt alone, against geese and duck alike. There will be two sets of tracks at dawn. See that the table follows the other.</source>
        <translation>거위도 오리도 모두 적이고, 혼자 사냥해요. 새벽마다 발자국이 두 줄 남을 거예요. 모두가 다른 쪽을 쫓게 만드세요.</translation>
    </message>
    <message>
        <source>One good shot</source>
        <translation>한 방</translation>
    </message>
    <message>
        <source>You may shoot at night, and you had better be right. Your shot leaves tracks too, so have your story ready.</source>
        <translation>밤에 총을 쏠 수 있지만, 틀리면 큰일이에요. 내 총도 발자국을 남기니 할 말을 준비해 두세요.</translation>
    </message>
    <message>
        <source>Loose beaks</source>
        <translation>가벼운 부리</translation>
    </message>
    <message>
        <source>Name a bird&apos;s role, and it dies. Name the wrong one, and you do. So listen to who claims what by day.</source>
        <translation>역할을 맞히면 그 새가 죽고, 틀리면 내가 죽어요. 낮에 누가 어떤 역할이라고 하는지 잘 들어 두세요.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>남은 음식</translation>
    </message>
    <message>
        <source>You need bodies to eat, and others will provide them. Keep the game going, and be the bird that nobody thinks about.</source>
        <translation>시체를 먹어야 이기는데, 시체는 남들이 만들어 줘요. 게임을 길게 끌면서 아무도 신경 쓰지 않는 새가 되세요.</translation>
    </message>
    <message>
        <source>Two hearts</source>
        <translation>두 마음</translation>
    </message>
    <message>
        <source>You know one bird that you can trust, and you die if it does. A framer plants evidence, and a cuckoo wants an innocent exiled.</source>
        <translation>믿을 수 있는 새가 하나 있고, 그 새가 죽으면 나도 죽어요. 누명 오리는 증거를 심고, 뻐꾸기는 죄 없는 새를 추방하려 해요.</translation>
    </message>
    <message>
        <source>Strange company</source>
        <translation>낯선 동료</translation>
    </message>
    <message>
        <source>You can turn a goose into a duck. But one bird of your flock is a goose in disguise, and a pigeon is spreading something.</source>
        <translation>거위 하나를 오리로 만들 수 있어요. 하지만 동료 중 하나는 변장한 거위이고, 비둘기는 병을 퍼뜨리고 있어요.</translation>
    </message>
    <message>
        <source>The whole pond</source>
        <translation>온 연못</translation>
    </message>
    <message>
        <source>Point only at killers.</source>
        <translation>범인만 지목하기</translation>
    </message>
    <message>
        <source>Never draw more than one ballot.</source>
        <translation>한 번의 투표에서 두 표 이상 받지 않기</translation>
    </message>
    <message>
        <source>Be alive at the end.</source>
        <translation>끝까지 살아남기</translation>
    </message>
    <message>
        <source>Draw more than half of the ballots.</source>
        <translation>절반이 넘는 표 받기</translation>
    </message>
    <message>
        <source>Thirteen birds, four ducks and a parrot that can become anyone. You are a plain goose again, with nothing but your eyes and your wits.</source>
        <translation>열세 마리 중에 오리가 넷, 누구로든 변할 수 있는 앵무새가 하나예요. 이번에는 다시 평범한 거위예요. 믿을 건 눈과 머리뿐이에요.</translation>
    </message>
    <message>
        <source>Win as the %1.</source>
        <translation>%1 역할로 이기기</translation>
    </message>
</context>
<context>
    <name>fowl::CaseDialog</name>
    <message>
        <source>Casebook</source>
        <translation>사건 수첩</translation>
    </message>
    <message>
        <source>The clue that could have decided it</source>
        <translation>결정적인 단서</translation>
    </message>
    <message>
        <source>See who was who</source>
        <translation>누가 누구였는지 보기</translation>
    </message>
    <message>
        <source>Try this case again</source>
        <translation>이 사건 다시 하기</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>다음 사건</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>You lost this one.</source>
        <translation>이번에는 졌어요.</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>최고 기록: %1</translation>
    </message>
</context>
<context>
    <name>fowl::CasebookPanel</name>
    <message>
        <source>%1 birds · two nights and one vote</source>
        <translation>%1명 · 밤 두 번, 투표 한 번</translation>
    </message>
    <message>
        <source>%1 birds · a full game</source>
        <translation>%1명 · 정식 게임</translation>
    </message>
</context>
<context>
    <name>fowl::ChorePage</name>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>끝!</translation>
    </message>
    <message>
        <source>Your points: %1 of %2</source>
        <translation>내 점수: %2점 중 %1점</translation>
    </message>
    <message>
        <source>A chore has one try. What you had earned stands.</source>
        <translation>미션 기회는 한 번뿐이에요. 이미 딴 점수는 그대로예요.</translation>
    </message>
    <message>
        <source>The time starts when you press Ready.</source>
        <translation>준비 완료를 누르면 시간이 흘러요.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비 완료</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>fowl::CommandLine</name>
    <message>
        <source>Play in Korean or English.</source>
        <translation>한국어 또는 영어로 실행합니다.</translation>
    </message>
    <message>
        <source>Unknown language &apos;%1&apos;. Use ko or en.</source>
        <translation>알 수 없는 언어입니다: &apos;%1&apos;. ko 또는 en을 쓰세요.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>알 수 없는 인자입니다: &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>fowl::CoverPage</name>
    <message>
        <source>Pass the laptop to</source>
        <translation>노트북을 건네주세요</translation>
    </message>
    <message>
        <source>Open my card</source>
        <translation>내 카드 열기</translation>
    </message>
    <message numerus="yes">
        <source>This card has been opened %n time(s) already. If that was not you, tell the table.</source>
        <translation>
            <numerusform>이 카드는 벌써 %n번 열렸어요. 내가 연 게 아니라면 모두에게 알리세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 may look. Turn the screen away from the others.</source>
        <translation>%1 님만 보세요. 남이 못 보게 화면을 돌려 주세요.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>게임으로 돌아가기</translation>
    </message>
    <message>
        <source>A second look, for %1 alone. The table is told that the card was opened.</source>
        <translation>%1 님만 다시 보세요. 카드를 열었다는 건 모두에게 알려져요.</translation>
    </message>
    <message>
        <source>the moderator</source>
        <translation>사회자</translation>
    </message>
    <message>
        <source>I am the moderator</source>
        <translation>사회자 화면 열기</translation>
    </message>
    <message numerus="yes">
        <source>Next: %1
%n turn(s) after this one</source>
        <translation>
            <numerusform>다음 차례: %1
앞으로 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone else: close your eyes, and open them only when the moderator taps your shoulder. The next page shows every role.</source>
        <translation>다른 사람은 모두 눈을 감고, 사회자가 어깨를 두드릴 때만 눈을 뜨세요. 다음 화면에는 모든 역할이 나와요.</translation>
    </message>
</context>
<context>
    <name>fowl::DawnPage</name>
    <message>
        <source>A cry in the dark!</source>
        <translation>어둠 속의 비명!</translation>
    </message>
    <message>
        <source>The night goes on</source>
        <translation>밤 계속하기</translation>
    </message>
    <message>
        <source>Look for clues</source>
        <translation>단서 찾기</translation>
    </message>
    <message>
        <source>Talk it over</source>
        <translation>토론 시작</translation>
    </message>
    <message>
        <source>Not everyone woke up</source>
        <translation>깨어나지 못한 새가 있어요</translation>
    </message>
    <message>
        <source>A quiet night</source>
        <translation>조용한 밤이었어요</translation>
    </message>
    <message>
        <source>The killer left tracks…</source>
        <translation>범인이 발자국을 남겼어요…</translation>
    </message>
    <message>
        <source>Everyone swims to where they say they were.</source>
        <translation>저마다 지난밤 있었다고 말한 곳으로 헤엄쳐 가요.</translation>
    </message>
</context>
<context>
    <name>fowl::DecidingClue</name>
    <message>
        <source>No clue gave a killer away. Only the talk could have.</source>
        <translation>범인을 가리키는 단서는 없었어요. 토론으로만 찾을 수 있었어요.</translation>
    </message>
    <message>
        <source>On day %1, %2 helped to vote out %3, who was no killer.</source>
        <translation>%1일째 낮에 %2이(가) 죄 없는 %3을(를) 추방하는 데 표를 보탰어요.</translation>
    </message>
    <message>
        <source>On night %1, %2 found out that %3 had killed.</source>
        <translation>%1일째 밤에 %2이(가) %3의 범행을 알아냈어요.</translation>
    </message>
    <message>
        <source>On night %1, %2 saw %3 at %4. But %3 claimed to have been at %5.</source>
        <translation>%1일째 밤에 %2이(가) %4에서 %3을(를) 봤어요. 그런데 %3은(는) %5에 있었다고 했어요.</translation>
    </message>
    <message>
        <source>On night %1, %2 saw %3 at %4, just where the tracks led.</source>
        <translation>%1일째 밤에 %2이(가) %4에서 %3을(를) 봤어요. 발자국이 이어진 바로 그곳이에요.</translation>
    </message>
    <message>
        <source>On night %1 the tracks led to %2, and only %3 admitted being there.</source>
        <translation>%1일째 밤의 발자국은 %2(으)로 이어졌고, 거기 있었다고 한 건 %3뿐이었어요.</translation>
    </message>
    <message>
        <source>On night %1 the tracks led to %2, and %3 was one of those who admitted being there: %4.</source>
        <translation>%1일째 밤의 발자국은 %2(으)로 이어졌고, %3도 거기 있었다고 했어요. 그곳의 새: %4</translation>
    </message>
</context>
<context>
    <name>fowl::DeckPanel</name>
    <message>
        <source>3. Deck</source>
        <translation>3. 덱</translation>
    </message>
    <message>
        <source>More decks</source>
        <translation>덱 더 보기</translation>
    </message>
    <message>
        <source>Choose roles</source>
        <translation>역할 고르기</translation>
    </message>
    <message>
        <source>%1 needs %2 players. Until then, you get the wild deck.</source>
        <translation>%1 덱은 %2명부터예요. 그 전에는 와일드 덱을 써요.</translation>
    </message>
    <message>
        <source>A surprise: a fair deck is drawn for you.</source>
        <translation>깜짝 덱: 공평한 덱을 하나 뽑아 줘요.</translation>
    </message>
    <message>
        <source>A deck of your own. Plain geese fill the other seats.</source>
        <translation>직접 만든 덱이에요. 남는 자리는 평범한 거위가 채워요.</translation>
    </message>
</context>
<context>
    <name>fowl::DeckRow</name>
    <message>
        <source>One %1 fewer</source>
        <translation>%1 하나 빼기</translation>
    </message>
    <message>
        <source>One %1 more</source>
        <translation>%1 하나 더하기</translation>
    </message>
</context>
<context>
    <name>fowl::DeckStrip</name>
    <message>
        <source>The deck: %1</source>
        <translation>덱: %1</translation>
    </message>
    <message>
        <source>%1 (%2 revealed)</source>
        <translation>%1 (%2장 공개됨)</translation>
    </message>
</context>
<context>
    <name>fowl::DeckText</name>
    <message>
        <source>Party</source>
        <translation>파티</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Moderator</source>
        <translation>사회자</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>입문</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>와일드</translation>
    </message>
    <message>
        <source>Few roles, and easy to learn.</source>
        <translation>역할이 적어서 배우기 쉬워요.</translation>
    </message>
    <message>
        <source>From the seven classic roles.</source>
        <translation>기본 역할 일곱 가지로 짜요.</translation>
    </message>
    <message>
        <source>From all the roles.</source>
        <translation>모든 역할로 짜요.</translation>
    </message>
    <message>
        <source>Whodunit</source>
        <translation>범인은 누구</translation>
    </message>
    <message>
        <source>Night shift</source>
        <translation>야간 당직</translation>
    </message>
    <message>
        <source>Star-crossed</source>
        <translation>엇갈린 사랑</translation>
    </message>
    <message>
        <source>Parliament</source>
        <translation>연못 국회</translation>
    </message>
    <message>
        <source>High noon</source>
        <translation>황야의 결투</translation>
    </message>
    <message>
        <source>Masquerade</source>
        <translation>가면무도회</translation>
    </message>
    <message>
        <source>A detective is on the case, and a framer plants the evidence.</source>
        <translation>탐정은 사건을 쫓고, 누명 오리는 증거를 심어요.</translation>
    </message>
    <message>
        <source>A doctor saves lives, and a tracker sees who was out.</source>
        <translation>의사는 목숨을 구하고, 추적자는 누가 나갔는지 봐요.</translation>
    </message>
    <message>
        <source>Two lovers live and die as one, while a cuckoo schemes.</source>
        <translation>두 연인은 생사를 함께하고, 뻐꾸기는 음모를 꾸며요.</translation>
    </message>
    <message>
        <source>A politician cannot be shouted down, until the silencer calls.</source>
        <translation>정치인은 아무도 못 말려요. 침묵 오리가 오기 전까지는요.</translation>
    </message>
    <message>
        <source>A sheriff shoots first, and an avenger shoots last.</source>
        <translation>보안관은 먼저 쏘고, 복수자는 마지막에 쏴요.</translation>
    </message>
    <message>
        <source>A mimic hides among the ducks, and a recruiter among the geese.</source>
        <translation>흉내쟁이는 오리 틈에, 포섭 오리는 거위 틈에 숨어요.</translation>
    </message>
    <message>
        <source>There is no role %1. The roles are: %2.</source>
        <translation>그런 역할은 없어요: %1. 쓸 수 있는 역할: %2</translation>
    </message>
    <message>
        <source>The deck names %1 twice.</source>
        <translation>덱에 같은 역할이 두 번 나와요: %1</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>%1에는 %2부터 %3까지의 정수를 써야 해요. 입력한 값: %4</translation>
    </message>
    <message>
        <source>The role %1 comes as a pair.</source>
        <translation>%1 역할은 둘이 한 쌍이에요.</translation>
    </message>
    <message>
        <source>Everyone is a witness, and every duck needs an alibi. You vote by pointing.</source>
        <translation>모두가 목격자, 오리에게는 알리바이가 필요해요. 손가락으로 지목해 투표해요.</translation>
    </message>
    <message>
        <source>No places or tracks. Special roles find the clues, and ballots are secret.</source>
        <translation>장소도 발자국도 없어요. 특수 역할이 단서를 찾고, 비밀 투표를 해요.</translation>
    </message>
    <message>
        <source>One of you takes no seat, and runs the night while the others close their eyes.</source>
        <translation>한 명이 게임에서 빠져 사회를 보고, 밤에는 모두 눈을 감아요.</translation>
    </message>
    <message>
        <source>One turn each at the laptop, every night.</source>
        <translation>밤마다 한 번씩 노트북을 받아요.</translation>
    </message>
    <message>
        <source>Up to three turns each, every round.</source>
        <translation>라운드마다 최대 세 번 노트북을 받아요.</translation>
    </message>
    <message>
        <source>One turn each, to see your card.</source>
        <translation>처음에 카드를 볼 때만 노트북을 받아요.</translation>
    </message>
</context>
<context>
    <name>fowl::DecksCommand</name>
    <message>
        <source>The house rules. The default is classic.</source>
        <translation>게임 방식. 기본값은 classic이에요.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>결과를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Give the size of the table, such as --players 8</source>
        <translation>인원을 알려 주세요. 예: --players 8</translation>
    </message>
    <message>
        <source>The size of the table, from 3 to 20.</source>
        <translation>인원. 3명부터 20명까지예요.</translation>
    </message>
</context>
<context>
    <name>fowl::DecksSheet</name>
    <message>
        <source>Themed decks</source>
        <translation>테마 덱</translation>
    </message>
    <message>
        <source>Your own decks</source>
        <translation>내 덱</translation>
    </message>
    <message>
        <source>Saved decks</source>
        <translation>저장한 덱</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>A name for this deck</source>
        <translation>이 덱의 이름</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>텍스트로 복사</translation>
    </message>
    <message>
        <source>Paste a deck</source>
        <translation>덱 붙여넣기</translation>
    </message>
    <message>
        <source>Saved with this group.</source>
        <translation>이 모임에 저장했어요.</translation>
    </message>
    <message>
        <source>Delete the deck “%1”?</source>
        <translation>“%1” 덱을 삭제할까요?</translation>
    </message>
    <message>
        <source>Copied. A friend can paste it here, and the simulator takes it too.</source>
        <translation>복사했어요. 친구가 여기에 붙여넣거나 시뮬레이터에 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>Copy a deck first, such as %1</source>
        <translation>덱을 먼저 복사하세요. 예: %1</translation>
    </message>
    <message numerus="yes">
        <source>That deck needs at least %n player(s).</source>
        <translation>
            <numerusform>그 덱은 적어도 %n명이 있어야 해요.</numerusform>
        </translation>
    </message>
    <message>
        <source>That deck is on the table.</source>
        <translation>그 덱으로 바꿨어요.</translation>
    </message>
    <message numerus="yes">
        <source>That deck is for %n player(s), so its plain geese were adjusted.</source>
        <translation>
            <numerusform>%n인용 덱이라 평범한 거위 수를 맞췄어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Surprise us</source>
        <translation>깜짝 덱</translation>
    </message>
    <message>
        <source>A fair deck is drawn, and nobody sees it before the briefing.</source>
        <translation>공평한 덱을 하나 뽑아요. 시작 안내 전에는 아무도 몰라요.</translation>
    </message>
    <message>
        <source>None saved yet</source>
        <translation>저장한 덱 없음</translation>
    </message>
    <message>
        <source>Pick a saved deck</source>
        <translation>저장한 덱 고르기</translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n player(s)</source>
        <translation>
            <numerusform>%1 (%n인용)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::Dialogue</name>
    <message>
        <source>The output cannot be written.</source>
        <translation>출력을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Enter a whole number of at most 18 digits.</source>
        <translation>18자리 이하의 정수를 입력하세요.</translation>
    </message>
    <message>
        <source>There is no such role. Roles are numbered 0 to %1.</source>
        <translation>그런 역할은 없습니다. 역할 번호는 0부터 %1까지입니다.</translation>
    </message>
    <message>
        <source>Answer Y or N.</source>
        <translation>Y 또는 N으로 답하세요.</translation>
    </message>
</context>
<context>
    <name>fowl::Diction</name>
    <message>
        <source>Out with it, %1! What are you?</source>
        <translation>%1 님, 빨리 말해요! 정체가 뭐예요?</translation>
    </message>
    <message>
        <source>A question for the record, %1: what is your role?</source>
        <translation>%1 님, 확인차 물을게요. 역할이 뭐죠?</translation>
    </message>
    <message>
        <source>Sorry to ask, %1, but… what are you?</source>
        <translation>저기, %1 님… 미안한데 역할이 뭐예요?</translation>
    </message>
    <message>
        <source>So, %1, what do you do for a living?</source>
        <translation>그래서 %1 님, 직업이 어떻게 되시나요~?</translation>
    </message>
    <message>
        <source>Come now, %1, tell an old bird what you are.</source>
        <translation>%1 님, 이 늙은이한테 정체를 말해 봐요.</translation>
    </message>
    <message>
        <source>Hey, %1, what did you get?</source>
        <translation>%1 님, 무슨 카드 뽑았어요?</translation>
    </message>
    <message>
        <source>Blasted fog! I went looking for %1 and saw nothing.</source>
        <translation>망할 안개! %1 님을 찾아갔는데 하나도 안 보였어요.</translation>
    </message>
    <message>
        <source>I looked for %1, but the fog prevented any observation.</source>
        <translation>%1 님을 찾아봤지만 안개 때문에 확인할 수 없었어요.</translation>
    </message>
    <message>
        <source>I tried to find %1, but the fog was dreadfully thick.</source>
        <translation>%1 님을 찾으려 했는데, 안개가 무서울 만큼 짙었어요.</translation>
    </message>
    <message>
        <source>I went to spy on %1, and got a lovely view of the fog.</source>
        <translation>%1 님을 엿보러 갔다가 안개 구경만 실컷 했어요.</translation>
    </message>
    <message>
        <source>I looked for %1, but all I got was fog!</source>
        <translation>%1 님을 찾아봤는데 안개밖에 없었어요!</translation>
    </message>
    <message>
        <source>I can&apos;t prove it, but it&apos;s %1. I just know it!</source>
        <translation>증거는 없지만 %1 님이에요. 딱 보면 알아요!</translation>
    </message>
    <message>
        <source>I don&apos;t need proof to smell a duck, and I smell %1!</source>
        <translation>오리 냄새는 증거 없이도 맡아요. %1 님이에요!</translation>
    </message>
    <message>
        <source>%2 is right. Throw %1 out!</source>
        <translation>%2 님 말이 맞아요. %1 님을 쫓아내요!</translation>
    </message>
    <message>
        <source>Bah, %2 has a point. Then it&apos;s %1!</source>
        <translation>쳇, %2 님 말도 일리가 있네요. 그럼 %1 님이에요!</translation>
    </message>
    <message>
        <source>Fine, have it your way! I&apos;ll vote for %1.</source>
        <translation>아, 알았어요! 저도 %1 님을 찍을게요.</translation>
    </message>
    <message>
        <source>That changes nothing!</source>
        <translation>그런다고 달라질 건 없어요!</translation>
    </message>
    <message>
        <source>Bah! We have too little on anyone. Skip it.</source>
        <translation>쳇, 누구도 확실하지가 않네요. 기권해요.</translation>
    </message>
    <message>
        <source>Me?! I&apos;m no killer, %1!</source>
        <translation>저요?! 전 범인 아니에요, %1 님!</translation>
    </message>
    <message>
        <source>I&apos;m the %4, all right?</source>
        <translation>제가 %4(이)라고요. 됐어요?</translation>
    </message>
    <message>
        <source>I saw %1 at %3 with my own eyes!</source>
        <translation>%1 님이 %3에 있는 걸 제 눈으로 똑똑히 봤어요!</translation>
    </message>
    <message>
        <source>Got you, %1! I investigated you, and you have killed!</source>
        <translation>잡았다, %1 님! 조사해 보니 범인이던데요!</translation>
    </message>
    <message>
        <source>I investigated %1 and found no killer, worse luck!</source>
        <translation>%1 님을 조사했는데, 쳇, 범인으로 안 나왔어요!</translation>
    </message>
    <message>
        <source>It is only a conjecture, but I would start with %1.</source>
        <translation>추측일 뿐이지만, %1 님부터 따져 보고 싶어요.</translation>
    </message>
    <message>
        <source>For want of evidence, my working theory is %1.</source>
        <translation>증거가 부족하니, 일단 %1 님이라는 가설을 세울게요.</translation>
    </message>
    <message>
        <source>I come to the same conclusion as %2: it is %1.</source>
        <translation>저도 %2 님과 결론이 같아요. %1 님이에요.</translation>
    </message>
    <message>
        <source>That is a sound argument, %2. I now suspect %1.</source>
        <translation>타당한 지적이에요, %2 님. 이제는 %1 님이 의심스러워요.</translation>
    </message>
    <message>
        <source>A split vote achieves nothing, so I shall vote for %1.</source>
        <translation>표가 갈리면 소용없으니 저도 %1 님을 찍을게요.</translation>
    </message>
    <message>
        <source>True, but it does not outweigh my case.</source>
        <translation>맞는 말이지만 제 판단을 뒤집을 정도는 아니에요.</translation>
    </message>
    <message>
        <source>No case is strong enough yet, so the sound move is to skip.</source>
        <translation>아직 누구도 근거가 충분하지 않으니 기권이 합리적이에요.</translation>
    </message>
    <message>
        <source>Your conclusion is mistaken, %1. I have killed nobody.</source>
        <translation>%1 님, 그 결론은 틀렸어요. 저는 아무도 죽이지 않았어요.</translation>
    </message>
    <message>
        <source>For the record, I am the %4.</source>
        <translation>분명히 해 두죠. 제 카드는 %4 카드예요.</translation>
    </message>
    <message>
        <source>I can confirm that %1 was at %3.</source>
        <translation>%1 님이 %3에 있었다는 건 제가 확인했어요.</translation>
    </message>
    <message>
        <source>I investigated %1, and the finding is clear: a killer.</source>
        <translation>%1 님을 조사했고, 결과는 분명해요. 범인이에요.</translation>
    </message>
    <message>
        <source>I investigated %1, and found no sign of a killing.</source>
        <translation>%1 님을 조사했지만 누굴 죽인 흔적은 없었어요.</translation>
    </message>
    <message>
        <source>It&apos;s only a feeling, but %1 frightens me.</source>
        <translation>그냥 느낌일 뿐인데, %1 님이 무서워요…</translation>
    </message>
    <message>
        <source>I may be quite wrong, but I keep worrying about %1.</source>
        <translation>제가 틀렸을 수도 있는데, 자꾸 %1 님이 마음에 걸려요…</translation>
    </message>
    <message>
        <source>I&apos;m afraid %2 is right about %1.</source>
        <translation>어떡하죠, %1 님이 수상하다는 %2 님 말이 맞는 것 같아요…</translation>
    </message>
    <message>
        <source>Oh dear, %2 is right. Now I&apos;m afraid it&apos;s %1.</source>
        <translation>어머, %2 님 말이 맞네요. 이젠 %1 님 같아요…</translation>
    </message>
    <message>
        <source>I&apos;d hate to split the vote, so I&apos;ll vote for %1 too.</source>
        <translation>저 때문에 표가 갈리면 안 되니까, 저도 %1 님을 찍을게요…</translation>
    </message>
    <message>
        <source>I&apos;m sorry, but that doesn&apos;t put my mind at rest.</source>
        <translation>미안하지만 그걸로는 마음이 안 놓여요.</translation>
    </message>
    <message>
        <source>Couldn&apos;t we skip? I&apos;d hate to exile the wrong bird.</source>
        <translation>기권하면 안 될까요? 엉뚱한 새를 추방할까 봐 겁나요…</translation>
    </message>
    <message>
        <source>M-me? Oh no, %1, I haven&apos;t hurt anyone!</source>
        <translation>저, 저요? %1 님, 전 아무도 해치지 않았어요!</translation>
    </message>
    <message>
        <source>I hardly dare say it, but I&apos;m the %4.</source>
        <translation>떨리지만 말할게요. 제 카드는 %4 카드예요…</translation>
    </message>
    <message>
        <source>I took a peek at %1, who really was at %3.</source>
        <translation>%1 님을 살짝 봤는데, 정말 %3에 있었어요.</translation>
    </message>
    <message>
        <source>I wish I hadn&apos;t looked. I investigated %1, who has killed!</source>
        <translation>괜히 봤어요… %1 님을 조사했더니 범인이었어요!</translation>
    </message>
    <message>
        <source>What a relief: I investigated %1, and found no killer.</source>
        <translation>휴, 다행이에요. %1 님은 조사에서 범인으로 안 나왔어요.</translation>
    </message>
    <message>
        <source>It&apos;s a wild guess, but did %1 just quack?</source>
        <translation>그냥 찍는 건데요, 방금 %1 님 쪽에서 꽥 소리 안 났어요?</translation>
    </message>
    <message>
        <source>I have no proof at all, but I smell roast duck near %1.</source>
        <translation>증거는 하나도 없지만, %1 님한테서 오리구이 냄새가 솔솔 나네요~</translation>
    </message>
    <message>
        <source>Plot twist: %2 has convinced me. It&apos;s %1!</source>
        <translation>반전이요~ %2 님한테 설득당했어요. %1 님이네요!</translation>
    </message>
    <message>
        <source>I know when I&apos;m outnumbered. Put me down for %1.</source>
        <translation>대세는 따라야죠~ 저도 %1 님한테 한 표요.</translation>
    </message>
    <message>
        <source>Nice try, but I&apos;m not buying it.</source>
        <translation>시도는 좋았는데, 안 넘어가요~</translation>
    </message>
    <message>
        <source>With so little to go on, I vote for a nap. Let&apos;s skip.</source>
        <translation>단서가 이것뿐이면 저는 낮잠에 한 표~ 기권해요.</translation>
    </message>
    <message>
        <source>Good one, %1! But the only thing I kill is time.</source>
        <translation>하하, %1 님! 제가 죽이는 건 시간뿐이에요~</translation>
    </message>
    <message>
        <source>Ta-da, I&apos;m the %4!</source>
        <translation>짜잔, 제가 바로 %4!</translation>
    </message>
    <message>
        <source>Breaking news: %1 really was at %3. I saw it myself.</source>
        <translation>속보예요! %1 님은 정말 %3에 있었어요. 제가 봤거든요.</translation>
    </message>
    <message>
        <source>Guess what I found when I investigated %1? A killer!</source>
        <translation>%1 님을 조사했더니 뭐가 나왔게요? 범인이요!</translation>
    </message>
    <message>
        <source>I investigated %1 and found no killer. Dullest show in town.</source>
        <translation>%1 님을 조사했는데 범인으로 안 나왔어요. 시시해라~</translation>
    </message>
    <message>
        <source>I have no proof, my dears, but my old bones mistrust %1.</source>
        <translation>증거는 없지만, 이 늙은이 감으로는 %1 님이 영 수상하구먼요.</translation>
    </message>
    <message>
        <source>Call it an old bird&apos;s hunch, but keep an eye on %1.</source>
        <translation>늙은이 직감일 뿐이지만, %1 님을 잘 지켜봐요.</translation>
    </message>
    <message>
        <source>We must stand together, so I too will vote for %1.</source>
        <translation>뭉쳐야 사는 법이니, 나도 %1 님을 찍지요.</translation>
    </message>
    <message>
        <source>I hear you, my dear, but I am not swayed.</source>
        <translation>무슨 말인지는 알겠지만, 내 생각은 그대로예요.</translation>
    </message>
    <message>
        <source>Patience, my dears. We know too little, so let us skip.</source>
        <translation>급할수록 돌아가라 했지요. 아는 게 적으니 기권해요.</translation>
    </message>
    <message>
        <source>At my age, %1? I have never harmed a feather.</source>
        <translation>이 나이에 내가요, %1 님? 깃털 하나 해친 적 없어요.</translation>
    </message>
    <message>
        <source>It is time you knew, my dears: I am the %4.</source>
        <translation>이제 말할 때가 됐구먼요. 내 카드는 %4 카드예요.</translation>
    </message>
    <message>
        <source>My eyes are old, but that was %1 at %3.</source>
        <translation>눈은 침침해도, %3에 있던 건 틀림없이 %1 님이었어요.</translation>
    </message>
    <message>
        <source>I looked for %1, my dears, but the fog was too much for me.</source>
        <translation>%1 님을 찾아 나섰는데, 안개 때문에 통 안 보이더구먼요.</translation>
    </message>
    <message>
        <source>I investigated %1, and it grieves me to say that I found a killer.</source>
        <translation>%1 님을 조사했는데, 안타깝게도 범인이더구먼요.</translation>
    </message>
    <message>
        <source>I investigated %1, and found no harm there.</source>
        <translation>%1 님을 조사했는데, 누굴 해친 흔적은 없더구먼요.</translation>
    </message>
    <message>
        <source>I&apos;m only guessing, but could it be %1?</source>
        <translation>그냥 찍어 보는 건데, 혹시 %1 님 아니에요?</translation>
    </message>
    <message>
        <source>Are we allowed to guess? Then I guess %1!</source>
        <translation>찍어도 되는 거죠? 그럼 저는 %1 님이요!</translation>
    </message>
    <message>
        <source>I think %2 is right! I&apos;m voting for %1 too.</source>
        <translation>%2 님 말이 맞는 것 같아요! 저도 %1 님 찍을래요.</translation>
    </message>
    <message>
        <source>We have to vote together, right? Then I&apos;ll switch to %1.</source>
        <translation>표를 모아야 하는 거죠? 그럼 저도 %1 님으로 바꿀게요.</translation>
    </message>
    <message>
        <source>Hmm, I don&apos;t think that&apos;s enough.</source>
        <translation>음, 그걸로는 부족한 것 같아요.</translation>
    </message>
    <message>
        <source>I can&apos;t tell who it is. We&apos;re allowed to skip, right?</source>
        <translation>누군지 모르겠어요. 기권해도 되는 거죠?</translation>
    </message>
    <message>
        <source>Ooh, I saw someone! %1 was at %3!</source>
        <translation>저 봤어요, 봤어요! %1 님은 %3에 있었어요!</translation>
    </message>
    <message>
        <source>I really caught one! I investigated %1, who has killed!</source>
        <translation>우와, 진짜 잡았어요! %1 님을 조사했더니 범인이에요!</translation>
    </message>
    <message>
        <source>I investigated %1, and they hadn&apos;t hurt anyone!</source>
        <translation>%1 님을 조사해 봤는데 아무도 안 죽였어요!</translation>
    </message>
    <message>
        <source>I share %2&apos;s doubts, and will vote for %1.</source>
        <translation>나도 %2 님과 같은 생각이구먼요. %1 님을 찍지요.</translation>
    </message>
    <message>
        <source>Even an old bird can learn, %2. I will vote for %1.</source>
        <translation>늙은이도 배울 게 있구먼요, %2 님. %1 님을 찍지요.</translation>
    </message>
    <message>
        <source>Like %2, I will vote for %1.</source>
        <translation>%2 님처럼 저도 %1 님을 찍을게요.</translation>
    </message>
    <message>
        <source>After what %2 has said, my vote goes to %1.</source>
        <translation>%2 님 말을 듣고 %1 님을 찍기로 했어요.</translation>
    </message>
    <message>
        <source>I will go with the others after all, and vote for %1.</source>
        <translation>생각을 바꿔서, 다른 분들처럼 %1 님을 찍을게요.</translation>
    </message>
    <message>
        <source>You suspect the wrong bird, %1.</source>
        <translation>%1 님, 엉뚱한 사람을 의심하고 있어요.</translation>
    </message>
    <message>
        <source>I&apos;m with %2. Start packing, %1!</source>
        <translation>저도 %2 님 편이에요. %1 님, 짐 싸세요~</translation>
    </message>
    <message>
        <source>Oh, that&apos;s a good point, %2! Now I think it&apos;s %1.</source>
        <translation>아, %2 님 말을 듣고 보니 그러네요! 이젠 %1 님 같아요.</translation>
    </message>
    <message>
        <source>No way! You&apos;ve got the wrong bird, %1!</source>
        <translation>말도 안 돼요! %1 님, 잘못 짚었어요!</translation>
    </message>
    <message>
        <source>I&apos;d better tell you: my card is the %4!</source>
        <translation>말하는 게 낫겠어요. 저 %4 뽑았어요!</translation>
    </message>
</context>
<context>
    <name>fowl::DiscussionPage</name>
    <message>
        <source>Time is up!</source>
        <translation>시간 끝!</translation>
    </message>
    <message>
        <source>Who is lying?</source>
        <translation>누가 거짓말을 하고 있을까요?</translation>
    </message>
    <message>
        <source>Start the vote</source>
        <translation>투표 시작</translation>
    </message>
    <message>
        <source>Speak…</source>
        <translation>말하기…</translation>
    </message>
    <message>
        <source>%1 speaks first</source>
        <translation>첫 발언: %1</translation>
    </message>
    <message>
        <source>Last defence: %1</source>
        <translation>최후 변론: %1</translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>%1 님 차례예요</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2 claims for %n card(s)!</source>
        <translation>
            <numerusform>%1: 카드는 %n장인데 주장은 %2명!</numerusform>
        </translation>
    </message>
    <message>
        <source>Ducks exiled: %1</source>
        <translation>추방된 오리: %1마리</translation>
    </message>
    <message>
        <source>It is a tie!</source>
        <translation>동점이에요!</translation>
    </message>
    <message>
        <source>%1: each gets a short defence. Then the table votes again, between them.</source>
        <translation>%1 님이 차례로 짧게 변론해요. 그다음 이 중에서 다시 투표해요.</translation>
    </message>
    <message>
        <source>Vote again</source>
        <translation>결선 투표 시작</translation>
    </message>
    <message>
        <source>On to night 2</source>
        <translation>둘째 밤으로</translation>
    </message>
    <message>
        <source>Last seconds!</source>
        <translation>시간이 곧 끝나요!</translation>
    </message>
    <message>
        <source>Who saw what?</source>
        <translation>누가 무엇을 봤나요?</translation>
    </message>
    <message numerus="yes">
        <source>%n bird(s) would exile them</source>
        <translation>
            <numerusform>추방하자는 사람 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone tells whom they looked for and what they saw, even if it was only fog.</source>
        <translation>누구를 지켜봤고 무엇을 봤는지 돌아가며 말해요. 안개뿐이었어도 말해 주세요.</translation>
    </message>
    <message>
        <source>No vote yet: it comes after night 2.</source>
        <translation>투표는 둘째 밤이 지난 뒤에 해요.</translation>
    </message>
    <message>
        <source>Click your bird to tell what you saw, or a bot to ask a question.</source>
        <translation>내 새를 눌러 본 것을 말하거나, 봇을 눌러 물어보세요.</translation>
    </message>
    <message>
        <source>Click your bird to claim a role, or a bot to ask a question.</source>
        <translation>내 새를 눌러 역할을 주장하거나, 봇을 눌러 물어보세요.</translation>
    </message>
    <message>
        <source>Optional: click a player to note their claim or clue.</source>
        <translation>메모하고 싶으면 역할이나 단서를 말한 사람의 새를 누르세요.</translation>
    </message>
    <message>
        <source>So does the victim, as a ghost.</source>
        <translation>죽은 사람도 유령으로 말할 수 있어요.</translation>
    </message>
    <message>
        <source>Other stories clash too.</source>
        <translation>어긋나는 증언이 더 있어요.</translation>
    </message>
    <message>
        <source>To note a sighting, click its witness.</source>
        <translation>증언을 메모하려면 목격자를 누르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::EndingPage</name>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>%n라운드 만에 끝났어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show the result</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>It is over. Who was who?</source>
        <translation>게임 끝! 모두의 정체는?</translation>
    </message>
    <message>
        <source>Night %1: what really happened</source>
        <translation>%1일째 밤의 진실</translation>
    </message>
    <message>
        <source>Night %1: what they said</source>
        <translation>%1일째 밤, 각자 말한 위치</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>졌어요.</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>On night %2, %1 said %4, but was at %3.</source>
        <translation>%2일째 밤, %1 님은 %4에 있었다고 했지만 사실은 %3에 있었어요.</translation>
    </message>
    <message>
        <source>On night %2, %1 was at %3, and said so.</source>
        <translation>%2일째 밤, %1 님은 말한 대로 %3에 있었어요.</translation>
    </message>
</context>
<context>
    <name>fowl::EntryDialog</name>
    <message>
        <source>Tournament</source>
        <translation>토너먼트</translation>
    </message>
    <message>
        <source>Who takes part?</source>
        <translation>누가 참가할까요?</translation>
    </message>
    <message>
        <source>Everyone plays the same round alone, in this order. Tick the players, or add names.</source>
        <translation>이 순서대로 한 명씩 똑같은 판을 해요. 참가자를 고르거나 이름을 추가하세요.</translation>
    </message>
    <message>
        <source>Nobody yet. Type the first name below.</source>
        <translation>아직 아무도 없어요. 아래에 첫 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>A name, or several with commas</source>
        <translation>이름 (여러 명은 쉼표로 구분)</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>새 참가자</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>A tournament needs at least two players.</source>
        <translation>토너먼트에는 두 명 이상이 필요해요.</translation>
    </message>
    <message>
        <source>At most %1 can take part.</source>
        <translation>%1명까지 참가할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::FileError</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>파일을 읽을 수 없어요.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>파일이 %1MB보다 커요.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>파일이 손상됐어요.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Fowl Play.</source>
        <translation>더 새로운 버전의 오리무중에서 만든 파일이에요.</translation>
    </message>
    <message>
        <source>The file holds a different kind of data.</source>
        <translation>파일에 다른 종류의 데이터가 들어 있어요.</translation>
    </message>
    <message>
        <source>The file holds a deal or a move that the rules do not allow.</source>
        <translation>파일에 규칙상 불가능한 역할 배분이나 행동이 들어 있어요.</translation>
    </message>
    <message>
        <source>It must have one role for each player.</source>
        <translation>플레이어마다 역할이 하나씩 있어야 해요.</translation>
    </message>
    <message>
        <source>Its roles are not those of the party&apos;s deck.</source>
        <translation>나눠 준 역할이 덱과 달라요.</translation>
    </message>
    <message>
        <source>A game needs at least %1 players.</source>
        <translation>플레이어가 %1명 이상이어야 해요.</translation>
    </message>
    <message>
        <source>No game can begin with these roles.</source>
        <translation>이 역할들로는 게임을 시작할 수 없어요.</translation>
    </message>
    <message>
        <source>Its text is not in UTF-8.</source>
        <translation>글자가 UTF-8로 저장되어 있지 않아요.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>내용이 비어 있어요.</translation>
    </message>
    <message>
        <source>Its JSON breaks off near line %1, column %2.</source>
        <translation>%1번째 줄 %2번째 글자 근처에서 JSON이 끊겨요.</translation>
    </message>
    <message>
        <source>The file may be from a newer version of Fowl Play.</source>
        <translation>더 새로운 버전의 오리무중에서 만든 파일일 수 있어요.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>목록이어야 해요.</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>%1부터 %2까지의 정수여야 해요.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>true 또는 false여야 해요.</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>문자열이어야 해요.</translation>
    </message>
    <message>
        <source>This version does not know “%1”.</source>
        <translation>이 버전에는 없는 이름이에요: “%1”.</translation>
    </message>
    <message>
        <source>It must be an object with fields.</source>
        <translation>항목을 담은 객체여야 해요.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>이 항목이 없어요.</translation>
    </message>
    <message>
        <source>There can be at most %1 players.</source>
        <translation>플레이어는 최대 %1명이에요.</translation>
    </message>
    <message>
        <source>It must be a date such as 2025-03-01.</source>
        <translation>2025-03-01 같은 날짜여야 해요.</translation>
    </message>
    <message>
        <source>It must be a time such as 2025-03-01T19:30:00Z.</source>
        <translation>2025-03-01T19:30:00Z 같은 시각이어야 해요.</translation>
    </message>
    <message>
        <source>It must be a whole number, in quotes.</source>
        <translation>따옴표 안에 정수가 와야 해요.</translation>
    </message>
    <message>
        <source>Each must be another of the people.</source>
        <translation>등록된 사람이 한 번씩만 있어야 해요.</translation>
    </message>
    <message>
        <source>Each person needs an id of their own.</source>
        <translation>사람마다 id가 달라야 해요.</translation>
    </message>
</context>
<context>
    <name>fowl::FloorButton</name>
    <message>
        <source>Draw a first speaker</source>
        <translation>첫 발언자 뽑기</translation>
    </message>
    <message>
        <source>A round of turns, %1 seconds each</source>
        <translation>돌아가며 %1초씩 말하기</translation>
    </message>
    <message>
        <source>Everyone may speak</source>
        <translation>자유 토론으로 돌아가기</translation>
    </message>
    <message>
        <source>Take turns…</source>
        <translation>발언 순서…</translation>
    </message>
</context>
<context>
    <name>fowl::FreePlayPanel</name>
    <message>
        <source>Players</source>
        <translation>인원</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>봇 실력</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>고수</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>직접 만든 덱</translation>
    </message>
    <message>
        <source>Choose roles</source>
        <translation>역할 고르기</translation>
    </message>
    <message>
        <source>Any card</source>
        <translation>아무 역할</translation>
    </message>
    <message>
        <source>Pick the card that you want, or leave it to chance. The bots are dealt the rest.</source>
        <translation>원하는 카드를 고르거나 운에 맡기세요. 나머지 카드는 봇이 나눠 가져요.</translation>
    </message>
</context>
<context>
    <name>fowl::GGD</name>
    <message>
        <source>Do you want to assassinate?</source>
        <translation>암살을 사용하시겠습니까?</translation>
    </message>
    <message>
        <source>Enter the name of the player to assassinate</source>
        <translation>암살하고 싶은 플레이어의 이름을 입력하세요</translation>
    </message>
    <message>
        <source>Do you want to investigate?</source>
        <translation>조사를 사용하시겠습니까?</translation>
    </message>
    <message>
        <source>Enter the name of the player to investigate</source>
        <translation>조사하고 싶은 플레이어의 이름을 입력하세요</translation>
    </message>
    <message>
        <source>Do you want to examine a body?</source>
        <translation>염습을 사용하시겠습니까?</translation>
    </message>
    <message>
        <source>Enter the name of the player to examine</source>
        <translation>염습하고 싶은 플레이어의 이름을 입력하세요</translation>
    </message>
    <message>
        <source>Do you want to kill?</source>
        <translation>살조를 사용하시겠습니까?</translation>
    </message>
    <message>
        <source>Enter the name of the player to kill</source>
        <translation>살해하고 싶은 플레이어의 이름을 입력하세요</translation>
    </message>
    <message>
        <source>----------------Round %1----------------</source>
        <translation>----------------Round %1----------------</translation>
    </message>
    <message>
        <source>Victory for the %1!</source>
        <translation>%1의 승리입니다!</translation>
    </message>
    <message>
        <source>No bird has survived, so it is a draw.</source>
        <translation>살아남은 조류가 없어 무승부입니다.</translation>
    </message>
    <message>
        <source>%1, you are the %2.</source>
        <translation>%1님 당신은 %2입니다.</translation>
    </message>
    <message>
        <source>You are a bird with no ability.</source>
        <translation>당신은 능력이 없는 조류입니다.</translation>
    </message>
    <message>
        <source>Enter the role number of the player to assassinate</source>
        <translation>암살하고 싶은 플레이어의 역할 번호를 입력하세요</translation>
    </message>
    <message>
        <source>%1 is the Falcon, and skips automatically.</source>
        <translation>%1님은 송골매이므로 무효표에 자동 투표됩니다.</translation>
    </message>
    <message>
        <source>%1, do you want to vote?</source>
        <translation>%1님 투표를 하시겠습니까?</translation>
    </message>
    <message>
        <source>Enter the name of the player to vote for</source>
        <translation>투표하고 싶은 플레이어의 이름을 입력하세요</translation>
    </message>
    <message>
        <source>%1: %2 The ballot counts as a skip.</source>
        <translation>%1: %2 이 표는 무효표로 처리됩니다.</translation>
    </message>
    <message>
        <source>The ducks have reached their kill limit for this round.</source>
        <translation>라운드당 오리 진영의 살조 제한 횟수에 도달하였습니다.</translation>
    </message>
    <message>
        <source>You cannot assassinate any more!</source>
        <translation>더 이상 암살 능력을 사용할 수 없습니다!</translation>
    </message>
    <message>
        <source>There is nobody to examine.</source>
        <translation>염습 가능 대상이 없습니다.</translation>
    </message>
    <message>
        <source>There is nobody to choose.</source>
        <translation>선택할 수 있는 대상이 없습니다.</translation>
    </message>
    <message>
        <source>The role of %1 is %2.</source>
        <translation>%1의 역할은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 has brutally killed someone this round..!</source>
        <translation>%1은(는) 이번 라운드에 누군가를 무참히 살해하였습니다..!</translation>
    </message>
    <message>
        <source>%1 has harmed nobody this round.</source>
        <translation>%1은(는) 이번 라운드에 아무도 해치지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 guessed wrong and paid with their life.</source>
        <translation>%1은(는) 극단적 선택을 하였습니다.</translation>
    </message>
    <message>
        <source>%1 has been brutally killed..</source>
        <translation>%1이(가) 무참히 살해당하였습니다..</translation>
    </message>
    <message>
        <source>No bird was chosen in this vote.</source>
        <translation>이번 투표에서는 아무 조류도 당첨되지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 has gone to a better place.</source>
        <translation>%1은(는) 더 좋은 곳을 갔습니다.</translation>
    </message>
    <message>
        <source>Hooray, %1 is a duck!!</source>
        <translation>만세 %1은(는) 오리입니다!!</translation>
    </message>
    <message>
        <source>Oh no, %1 is not a duck!!</source>
        <translation>맙소사 %1은(는) 오리가 아닙니다!!</translation>
    </message>
    <message>
        <source>To all: %1</source>
        <translation>전체 메시지: %1</translation>
    </message>
    <message>
        <source>Fowl Play on standard input and output.</source>
        <translation>표준 입출력으로 즐기는 오리무중입니다.</translation>
    </message>
</context>
<context>
    <name>fowl::GalleryBar</name>
    <message>
        <source>Hide roles</source>
        <translation>역할 숨기기</translation>
    </message>
    <message>
        <source>Show roles</source>
        <translation>역할 보기</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>결과로 건너뛰기</translation>
    </message>
</context>
<context>
    <name>fowl::GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>A second look at a card…</source>
        <translation>카드 다시 보기…</translation>
    </message>
    <message>
        <source>A player has to leave…</source>
        <translation>중간에 빠지는 사람…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>처음 화면으로</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Who wants to see their card again?</source>
        <translation>누가 카드를 다시 볼까요?</translation>
    </message>
    <message>
        <source>Who has to leave?</source>
        <translation>누가 게임에서 빠지나요?</translation>
    </message>
    <message>
        <source>Take %1 out of this game? Their role stays hidden, and they cannot come back.</source>
        <translation>%1 님을 이번 게임에서 뺄까요? 역할은 공개되지 않으며, 다시 들어올 수 없어요.</translation>
    </message>
    <message>
        <source>Read aloud (no voice for this language)</source>
        <translation>음성 안내 (한국어 음성 없음)</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>음성 안내</translation>
    </message>
    <message>
        <source>The voice is on.</source>
        <translation>음성 안내를 켰어요.</translation>
    </message>
    <message>
        <source>This computer has no English voice, so nothing is read aloud. Install one, and start Fowl Play again.</source>
        <translation>이 컴퓨터에는 한국어 음성이 없어서 읽어 줄 수 없어요. 음성을 설치한 뒤 오리무중을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>A second screen for the table</source>
        <translation>모두의 화면 따로 띄우기</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>On the other screen (%1)</source>
        <translation>다른 화면에 (%1)</translation>
    </message>
    <message>
        <source>On this screen (%1), with the cards on the other</source>
        <translation>이 화면에 (%1), 카드는 다른 화면에</translation>
    </message>
    <message>
        <source>In a window, for a video call</source>
        <translation>창으로 (영상 통화용)</translation>
    </message>
</context>
<context>
    <name>fowl::GameSaver</name>
    <message>
        <source>A saved game holds %1 to %2 players.</source>
        <translation>저장 게임은 %1명부터 %2명까지예요.</translation>
    </message>
    <message>
        <source>Games cannot be written into %1.</source>
        <translation>%1에 게임을 저장할 수 없어요.</translation>
    </message>
</context>
<context>
    <name>fowl::GatherPage</name>
    <message>
        <source>The sun is about to rise.</source>
        <translation>곧 해가 떠요.</translation>
    </message>
    <message>
        <source>The ballots are about to be counted.</source>
        <translation>곧 개표를 시작해요.</translation>
    </message>
    <message>
        <source>It is time to talk.</source>
        <translation>이제 토론할 시간이에요.</translation>
    </message>
    <message>
        <source>Put the laptop where all can see it</source>
        <translation>노트북을 다 같이 볼 수 있게 놓으세요</translation>
    </message>
    <message>
        <source>Everyone can see</source>
        <translation>준비됐어요</translation>
    </message>
</context>
<context>
    <name>fowl::GhostsPage</name>
    <message>
        <source>Does a ghost vote today?</source>
        <translation>오늘 투표할 유령이 있나요?</translation>
    </message>
    <message>
        <source>No ghost votes</source>
        <translation>유령 없이 투표하기</translation>
    </message>
    <message numerus="yes">
        <source>%n ghost(s) will vote</source>
        <translation>
            <numerusform>유령 %n명과 투표하기</numerusform>
        </translation>
    </message>
    <message>
        <source>Votes today</source>
        <translation>오늘 투표</translation>
    </message>
    <message>
        <source>A ghost has one vote for the rest of the game.</source>
        <translation>유령 표는 게임이 끝날 때까지 한 장뿐이에요.</translation>
    </message>
    <message>
        <source>Click each ghost who uses it now.</source>
        <translation>지금 쓸 유령을 누르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::GroupEditor</name>
    <message>
        <source>That is someone else. Add them by name to seat them.</source>
        <translation>다른 사람의 이름이에요. 앉히려면 위에서 추가하세요.</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>모임 %1</translation>
    </message>
    <message>
        <source>Another group already has that name.</source>
        <translation>같은 이름의 모임이 이미 있어요.</translation>
    </message>
    <message>
        <source>Another deck already has that name.</source>
        <translation>같은 이름의 덱이 이미 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::GroupSheet</name>
    <message>
        <source>Group</source>
        <translation>모임</translation>
    </message>
    <message>
        <source>Name this group</source>
        <translation>모임 이름</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>새 모임</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Tick tonight&apos;s players</source>
        <translation>오늘 할 사람 고르기</translation>
    </message>
    <message>
        <source>Everyone who joins the table is kept here, with a bird and a record of their own.</source>
        <translation>한 번 앉은 사람은 자기 새와 전적과 함께 여기에 남아요.</translation>
    </message>
    <message>
        <source>Delete the group “%1”, with its rules and decks? Its people keep their birds and records.</source>
        <translation>“%1” 모임을 규칙, 덱과 함께 삭제할까요? 사람들의 새와 전적은 남아요.</translation>
    </message>
</context>
<context>
    <name>fowl::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤</translation>
    </message>
    <message>
        <source>Dawn and clues</source>
        <translation>새벽과 단서</translation>
    </message>
    <message>
        <source>The vote</source>
        <translation>투표</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>승리 조건</translation>
    </message>
    <message>
        <source>Keeping secrets</source>
        <translation>비밀 지키기</translation>
    </message>
    <message>
        <source>Three styles</source>
        <translation>세 가지 스타일</translation>
    </message>
    <message>
        <source>Party: the laptop goes round once a round, and you vote by pointing. Only the old heron dies on the first night, and the dead stay on as ghosts.
Classic: the original rules, with a lap for clues and secret ballots.
Moderator: one of you takes no card, and runs the night while the others close their eyes.</source>
        <translation>파티: 노트북은 라운드마다 한 바퀴만 돌고, 손가락으로 지목해 투표해요. 첫날 밤에는 왜가리 영감만 죽고, 죽은 새는 유령으로 남아요.
클래식: 원래 규칙 그대로예요. 단서를 보러 한 바퀴 더 돌고, 비밀 투표를 해요.
사회자: 한 명이 카드를 받지 않고, 모두 눈을 감은 동안 밤을 진행해요.</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <translation>유령</translation>
    </message>
    <message>
        <source>A ghost may talk, and wins with its side. It has one ballot for the rest of the game, so choose your moment.</source>
        <translation>유령은 말할 수 있고, 자기 진영이 이기면 함께 이겨요. 표는 게임이 끝날 때까지 딱 하나뿐이니 쓸 때를 잘 고르세요.</translation>
    </message>
    <message>
        <source>After each vote, and in Party at dawn too, the first of these that holds ends the game.
1. A dodo, a cuckoo, a vulture or a pigeon has reached its goal: it wins.
2. The falcon lives, with at most one other bird: the falcon wins.
3. The ducks are at least as many as the rest: the ducks win.
4. A goose lives, and no duck or falcon does: the geese win.
5. With chores, the geese have filled their bar: the geese win.
6. Nobody lives: a draw.</source>
        <translation>투표가 끝날 때마다, 파티에서는 새벽에도 위에서부터 확인해요. 처음 들어맞는 조건으로 게임이 끝나요.
1. 도도새, 뻐꾸기, 독수리, 비둘기가 목표를 이루면: 그 새의 승리
2. 송골매가 살아 있고 다른 새가 한 마리 이하면: 송골매 승리
3. 오리가 나머지 새와 같거나 더 많으면: 오리 승리
4. 거위가 살아 있고 오리와 송골매가 없으면: 거위 승리
5. 미션 게이지를 다 채우면: 거위 승리
6. 아무도 살아남지 못하면: 무승부</translation>
    </message>
    <message>
        <source>Claims and bots</source>
        <translation>역할 주장과 봇</translation>
    </message>
    <message>
        <source>In the discussion, click a bird to pin the role that it claims or the clue that it reports. Any seat can be a bot, and bots weigh what is pinned and said.</source>
        <translation>토론 중에 새를 누르면 그 새가 주장한 역할이나 단서를 메모할 수 있어요. 어느 자리든 봇에게 맡길 수 있고, 봇은 메모와 오간 말을 보고 판단해요.</translation>
    </message>
    <message>
        <source>In Party: %1
In Classic: %2</source>
        <translation>파티: %1
클래식: %2</translation>
    </message>
    <message>
        <source>Places and tracks</source>
        <translation>장소와 발자국</translation>
    </message>
    <message>
        <source>Looking through the fog</source>
        <translation>안개 속에서 지켜보기</translation>
    </message>
    <message>
        <source>Everyone learns who died, but not by whose hand. In Party, a role that gets clues has had its answer during its turn. In Classic, the laptop goes round again for the clues.</source>
        <translation>누가 죽었는지는 모두 알지만 범인은 몰라요. 단서를 얻는 역할은 파티에서는 자기 차례에 바로 답을 받아요. 클래식에서는 단서를 보러 노트북을 한 바퀴 더 돌려요.</translation>
    </message>
    <message>
        <source>Talk it over, then vote for a living bird, or skip. To vote by pointing, all point on the count of three, or fold their arms to skip. A bird is exiled only if it alone has the most votes, with the skips counted as one more candidate. In Party, birds that tie defend themselves, and you point once more between them. The table learns only whether the exile was a duck.</source>
        <translation>토론이 끝나면 살아 있는 새에게 투표하거나 기권해요. 지목 투표에서는 셋을 세고 동시에 가리키고, 기권은 팔짱을 껴요. 기권도 후보 하나로 쳐서, 단독으로 최다 득표한 새만 추방돼요. 파티에서 동점이 나오면 그 새들이 변론을 하고, 그중에서 한 번 더 지목해요. 추방된 새가 오리였는지만 공개돼요.</translation>
    </message>
    <message>
        <source>Escape covers your card at once, and so does leaving the window. A cover says so if its card has been opened before. A television that mirrors the laptop shows every card to the whole room.</source>
        <translation>Esc를 누르거나 다른 창으로 옮기면 카드가 바로 덮여요. 한 번이라도 열린 카드는 가림막에 그렇다고 표시돼요. 노트북 화면을 TV에 그대로 띄우면 모든 카드가 모두에게 보여요.</translation>
    </message>
    <message>
        <source>Open your card where nobody else can see it, and pick a player. Your card says what the pick does. Ducks know one another. You can change your pick until you press the button.</source>
        <translation>남이 못 보게 카드를 열고 한 명을 고르세요. 고르면 어떻게 되는지는 카드에 적혀 있어요. 오리끼리는 서로를 알아요. 버튼을 누르기 전까지는 바꿀 수 있어요.</translation>
    </message>
    <message>
        <source>In Party, chance puts everyone at a place on the pond each night. Only you know yours. At the end of your turn you say where you were, and you may lie.
At dawn everyone swims to the place that they gave. Then tracks run from each body to where its killer really was. So the players there are suspects, unless the killer lied.</source>
        <translation>파티에서는 밤마다 각자의 위치가 무작위로 정해져요. 내 위치는 나만 알아요. 차례 끝에 어디 있었는지 말하는데, 거짓말을 해도 돼요.
새벽이 되면 모두 자기가 말한 곳으로 헤엄쳐 가요. 그리고 시체에서 범인이 실제로 있던 곳까지 발자국이 이어져요. 범인이 거짓말을 하지 않았다면, 그곳에 있는 사람들이 용의자예요.</translation>
    </message>
    <message>
        <source>In Party, if you have no ability to use, you look for one player. What you see is always true, but the fog spoils many looks. It falls by chance on each look, so it can hide your neighbour, or a player whom somebody else saw. By day, tell everyone what you saw. A duck can make up a sighting too.</source>
        <translation>파티에서 쓸 능력이 없으면 한 명을 지켜봐요. 본 것은 틀림없는 사실이지만, 안개 때문에 못 볼 때가 많아요. 안개는 볼 때마다 운으로 정해져서, 같은 곳에 있는 사람이나 남이 본 사람도 나는 못 볼 수 있어요. 낮에는 본 것을 모두에게 말하세요. 오리는 지어낼 수도 있어요.</translation>
    </message>
    <message>
        <source>A short case</source>
        <translation>짧은 사건</translation>
    </message>
    <message>
        <source>This is Party for three to six, and nobody is ever out. A duck kills the old heron on the first night, and the old turtle on the second. Then there is one vote, which nobody may skip. If it catches a duck, the geese win.</source>
        <translation>3~6명이 하는 파티로, 아무도 탈락하지 않아요. 오리가 첫날 밤에는 왜가리 영감을, 둘째 밤에는 거북 할멈을 죽여요. 그다음 기권 없이 딱 한 번 투표해요. 오리를 잡으면 거위가 이겨요.</translation>
    </message>
</context>
<context>
    <name>fowl::Highlights</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n명</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n라운드</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 lost their love, and died of a broken heart.</source>
        <translation>연인을 잃은 %1이(가) 상심해서 뒤따라갔어요.</translation>
    </message>
    <message>
        <source>With a last breath, %1 took down %3, the %4.</source>
        <translation>%1이(가) 마지막 순간에 %4 %3을(를) 데려갔어요.</translation>
    </message>
    <message>
        <source>The geese got all their chores done.</source>
        <translation>거위들이 미션을 모두 끝냈어요.</translation>
    </message>
    <message>
        <source>%3 was framed, and %1 fell for it.</source>
        <translation>%3이(가) 누명을 썼고, %1은(는) 깜빡 속았어요.</translation>
    </message>
    <message>
        <source>%1, the %2, caught %3 red-handed.</source>
        <translation>%2 %1이(가) %3의 범행을 알아냈어요.</translation>
    </message>
    <message>
        <source>%1 talked %3 into joining the ducks.</source>
        <translation>%1이(가) %3을(를) 오리 편으로 포섭했어요.</translation>
    </message>
    <message>
        <source>%1 copied the late %3, and became the %4.</source>
        <translation>%1이(가) 죽은 %3을(를) 따라 해 %4이(가) 됐어요.</translation>
    </message>
    <message>
        <source>%1 silenced %3 for a day.</source>
        <translation>%1이(가) 하루 동안 %3의 입을 막았어요.</translation>
    </message>
    <message>
        <source>%1, the %2, ate what was left of %3.</source>
        <translation>%2 %1이(가) %3의 시체를 먹어 치웠어요.</translation>
    </message>
    <message>
        <source>%1, the %2, infected %3.</source>
        <translation>%2 %1이(가) %3을(를) 감염시켰어요.</translation>
    </message>
    <message>
        <source>%1 was wrong about %3, and died of the mistake.</source>
        <translation>%1이(가) %3의 정체를 잘못 짚어 도리어 죽었어요.</translation>
    </message>
    <message>
        <source>%1 went for %3, but a bodyguard stepped in.</source>
        <translation>%1이(가) %3을(를) 노렸지만 경호원이 몸을 던졌어요.</translation>
    </message>
    <message>
        <source>%1 went for %3, but a doctor got there first.</source>
        <translation>%1이(가) %3을(를) 노렸지만 의사가 한발 빨랐어요.</translation>
    </message>
    <message>
        <source>%1 saw through %3, the %4, and struck.</source>
        <translation>%1이(가) %4 %3의 정체를 꿰뚫어 보고 암살했어요.</translation>
    </message>
    <message>
        <source>%1, the %2, killed %3 in the night.</source>
        <translation>밤사이 %2 %1이(가) %3을(를) 죽였어요.</translation>
    </message>
    <message>
        <source>%1 killed %3, the %4, in the night.</source>
        <translation>밤사이 %1이(가) %4 %3을(를) 죽였어요.</translation>
    </message>
    <message>
        <source>The vote fell on %1, the %2, who stayed anyway.</source>
        <translation>표가 몰렸지만 %2 %1은(는) 끝내 버텼어요.</translation>
    </message>
    <message>
        <source>The table could not agree, and nobody was exiled.</source>
        <translation>의견이 갈려 아무도 추방되지 않았어요.</translation>
    </message>
    <message>
        <source>The table found out %1, the %2.</source>
        <translation>%2 %1이(가) 덜미를 잡혀 추방됐어요.</translation>
    </message>
    <message>
        <source>The table exiled %1, just as the %2 had hoped.</source>
        <translation>%2 %1이(가) 바라던 대로 추방됐어요.</translation>
    </message>
    <message>
        <source>The table wrongly exiled %1, the %2.</source>
        <translation>애먼 %2 %1이(가) 추방됐어요.</translation>
    </message>
    <message>
        <source>Fowl Play</source>
        <translation>오리무중</translation>
    </message>
    <message>
        <source>Who was who</source>
        <translation>모두의 정체</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>결정적 순간</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>시상식</translation>
    </message>
    <message>
        <source>At last the table caught %1, the %2, and the pond was safe.</source>
        <translation>마침내 %2 %1을(를) 몰아내고 연못에 평화가 왔어요.</translation>
    </message>
    <message>
        <source>The table exiled %1, just as the cuckoo had planned.</source>
        <translation>뻐꾸기의 계획대로 %1이(가) 추방됐어요.</translation>
    </message>
    <message>
        <source>%1, the %2, lied about the night, and the table believed it.</source>
        <translation>%2 %1 님의 거짓 알리바이가 통했어요.</translation>
    </message>
    <message>
        <source>%1, the %2, killed the old heron.</source>
        <translation>%2 %1 님이 왜가리 영감을 죽였어요.</translation>
    </message>
    <message>
        <source>%1 saw where %3, the %4, really was.</source>
        <translation>%1 님이 %4 %3 님의 진짜 위치를 봤어요.</translation>
    </message>
    <message>
        <source>%1 recruited %3, who was out of the game before turning.</source>
        <translation>%1 님이 %3 님을 포섭했지만, 오리가 되기 전에 탈락했어요.</translation>
    </message>
    <message>
        <source>%1 recruited %3, but the game ended before %3 turned.</source>
        <translation>%1 님이 %3 님을 포섭했지만, 오리가 되기 전에 게임이 끝났어요.</translation>
    </message>
    <message>
        <source>%1, the %2, killed the old turtle.</source>
        <translation>%1 님(%2)이 거북 할멈을 죽였어요.</translation>
    </message>
</context>
<context>
    <name>fowl::HighlightsDialog</name>
    <message>
        <source>Highlights</source>
        <translation>명장면</translation>
    </message>
    <message>
        <source>Copied!</source>
        <translation>복사했어요!</translation>
    </message>
    <message>
        <source>The picture is on the clipboard. Paste it into your group chat.</source>
        <translation>그림을 복사했어요. 단톡방에 붙여넣어 보세요.</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>그림으로 저장</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>fowl::HomePage</name>
    <message>
        <source>Fowl Play</source>
        <translation>오리무중</translation>
    </message>
    <message>
        <source>One laptop. One pond. Somebody here is a duck.</source>
        <translation>노트북 하나, 연못 하나. 이 안에 오리가 있다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>게임 시작</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>저장된 게임</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Unfinished, in round %1: %2</source>
        <translation>%1라운드에서 멈춘 게임: %2</translation>
    </message>
    <message>
        <source>Play alone, with bots</source>
        <translation>봇과 혼자 하기</translation>
    </message>
    <message>
        <source>Mini games</source>
        <translation>미니 게임</translation>
    </message>
</context>
<context>
    <name>fowl::LapPage</name>
    <message>
        <source>Close your eyes</source>
        <translation>눈을 감으세요</translation>
    </message>
    <message>
        <source>Open them only when the moderator taps your shoulder.</source>
        <translation>사회자가 어깨를 두드릴 때만 눈을 뜨세요.</translation>
    </message>
    <message>
        <source>%1 has the laptop</source>
        <translation>%1 님 차례예요</translation>
    </message>
    <message>
        <source>It is a second look at their card.</source>
        <translation>자기 카드를 다시 보는 중이에요.</translation>
    </message>
    <message numerus="yes">
        <source>Next: %1
%n turn(s) after this one</source>
        <translation>
            <numerusform>다음 차례: %1
앞으로 %n명</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::LastWordPage</name>
    <message>
        <source>%1 has a last word</source>
        <translation>%1 님의 마지막 한 수</translation>
    </message>
    <message>
        <source>Go alone</source>
        <translation>혼자 떠나기</translation>
    </message>
    <message>
        <source>Take %1 along?</source>
        <translation>%1 님을 데려갈까요?</translation>
    </message>
    <message>
        <source>Click again to spare them.</source>
        <translation>다시 누르면 살려 줘요.</translation>
    </message>
    <message>
        <source>Click a bird to take them along, or go alone.</source>
        <translation>데려갈 새를 누르세요. 혼자 떠나도 돼요.</translation>
    </message>
    <message>
        <source>Take them along</source>
        <translation>데려가기</translation>
    </message>
</context>
<context>
    <name>fowl::LaunchOptions</name>
    <message>
        <source>Fowl Play: a game of hidden roles for one laptop.</source>
        <translation>오리무중: 노트북 한 대로 즐기는 정체 숨기기 게임</translation>
    </message>
    <message>
        <source>Open an arcade game.</source>
        <translation>미니 게임을 바로 엽니다.</translation>
    </message>
    <message>
        <source>Unknown game &apos;%1&apos;. Use one of: %2.</source>
        <translation>알 수 없는 게임입니다: &apos;%1&apos;. 다음 중 하나를 쓰세요: %2</translation>
    </message>
    <message>
        <source>No window can be opened, so run this on a desktop, or play fowlplay-cli.</source>
        <translation>창을 열 수 없으니 데스크톱에서 실행하거나 fowlplay-cli로 플레이하세요.</translation>
    </message>
</context>
<context>
    <name>fowl::LessonPicture</name>
    <message>
        <source>Me? I am a goose.</source>
        <translation>저요? 거위인데요.</translation>
    </message>
    <message>
        <source>The next morning</source>
        <translation>다음 날 아침</translation>
    </message>
    <message>
        <source>I was at the reeds.</source>
        <translation>갈대밭에 있었어요.</translation>
    </message>
    <message>
        <source>I was at the reeds too…</source>
        <translation>저도 갈대밭에 있었는데요…</translation>
    </message>
    <message>
        <source>No peeking!</source>
        <translation>엿보지 마세요!</translation>
    </message>
    <message>
        <source>The moderator</source>
        <translation>사회자</translation>
    </message>
    <message>
        <source>Ducks, open your eyes.</source>
        <translation>오리는 눈을 뜨세요.</translation>
    </message>
    <message>
        <source>Not me!</source>
        <translation>저 아니에요!</translation>
    </message>
    <message>
        <source>Nor me!</source>
        <translation>저도 아니에요!</translation>
    </message>
    <message>
        <source>I saw Moss at the jetty!</source>
        <translation>토리를 나루터에서 봤어요!</translation>
    </message>
    <message>
        <source>No, I was at the reeds!</source>
        <translation>아니에요, 갈대밭에 있었어요!</translation>
    </message>
    <message>
        <source>The fog hid Moss from me.</source>
        <translation>저는 안개 때문에 못 봤어요.</translation>
    </message>
    <message>
        <source>Moss!</source>
        <translation>토리!</translation>
    </message>
    <message>
        <source>Uh-oh.</source>
        <translation>앗…</translation>
    </message>
    <message>
        <source>I still say it was Moss.</source>
        <translation>그래도 범인은 토리예요.</translation>
    </message>
    <message>
        <source>Moss&apos;s secret card</source>
        <translation>토리의 비밀 카드</translation>
    </message>
    <message>
        <source>The killer&apos;s tracks →</source>
        <translation>범인의 발자국 →</translation>
    </message>
</context>
<context>
    <name>fowl::LessonText</name>
    <message>
        <source>A killer leaves tracks</source>
        <translation>범인은 발자국을 남겨요</translation>
    </message>
    <message>
        <source>At dawn, everyone swims to the place that they gave.
The tracks lead to where the killer really was.
So it is one of the birds there, unless the killer lied.</source>
        <translation>새벽이 되면 모두 자기가 말한 장소로 헤엄쳐 가요.
발자국은 범인이 실제로 있던 곳으로 이어져요.
범인이 거짓말을 하지 않았다면, 그곳에 있는 사람 중 하나예요.</translation>
    </message>
    <message>
        <source>Look for one player, and catch a liar</source>
        <translation>한 명을 지켜보고, 거짓말을 잡아내요</translation>
    </message>
    <message>
        <source>Each night you may see where one player really is.
The fog spoils many looks, by chance, even at your own place.
By day, tell everyone what you saw. A duck may make it up.</source>
        <translation>밤마다 한 명을 골라 진짜 위치를 볼 수 있어요.
안개는 무작위로 껴서, 같은 곳에 있어도 못 볼 때가 많아요.
낮에는 본 것을 말하세요. 오리는 지어낼 수도 있어요.</translation>
    </message>
    <message>
        <source>Every turn has a chore</source>
        <translation>차례마다 미션이 있어요</translation>
    </message>
    <message>
        <source>Everyone plays a small game for ten seconds, but only the geese&apos;s points count. With enough of them, the geese win.</source>
        <translation>누구나 10초 동안 미니 게임을 하지만, 점수는 거위 것만 쌓여요.
점수를 다 채우면 거위가 이겨요.</translation>
    </message>
    <message>
        <source>The dead stay as ghosts</source>
        <translation>죽으면 유령으로 남아요</translation>
    </message>
    <message>
        <source>As a ghost you still talk, and still win with your team.
You have one last vote, to spend on the day that you choose.</source>
        <translation>유령이 되어도 계속 말할 수 있고, 우리 팀이 이기면 함께 이겨요.
표는 딱 한 장 남으니, 원하는 날에 쓰세요.</translation>
    </message>
    <message>
        <source>Two nights, then one vote. If it catches a duck, the geese win.</source>
        <translation>밤은 두 번, 투표는 한 번. 그 투표에서 오리를 잡으면 거위가 이겨요.</translation>
    </message>
    <message>
        <source>The geese must vote out every killer before half of the living are ducks.</source>
        <translation>오리 수가 나머지와 같아지기 전에 범인을 모두 추방하면 거위가 이겨요.</translation>
    </message>
    <message numerus="yes">
        <source>%n duck(s) hide among you</source>
        <translation>
            <numerusform>우리 중에 오리가 %n마리 숨어 있어요</numerusform>
        </translation>
    </message>
    <message>
        <source>A killer hides among you</source>
        <translation>우리 중에 범인이 숨어 있어요</translation>
    </message>
    <message>
        <source>Everyone looks like a goose. Only your secret card says what you are.</source>
        <translation>겉으로는 모두 거위예요. 진짜 정체는 각자의 비밀 카드에 있어요.</translation>
    </message>
    <message>
        <source>The victims are two old neighbours</source>
        <translation>희생자는 연못의 두 어르신이에요</translation>
    </message>
    <message>
        <source>The first victim is the old heron</source>
        <translation>첫 희생자는 왜가리 영감이에요</translation>
    </message>
    <message>
        <source>He is not a player, so nobody is out on the first night.
But one of you did it. From the second night on, players die.</source>
        <translation>영감은 플레이어가 아니라서, 첫날 밤에는 아무도 탈락하지 않아요.
하지만 범인은 우리 중에 있어요. 둘째 밤부터는 플레이어가 죽어요.</translation>
    </message>
    <message>
        <source>Each night you are put at a place by chance.</source>
        <translation>밤마다 내 위치가 무작위로 정해져요.</translation>
    </message>
    <message>
        <source>Each night the laptop goes round, and shows you in secret where chance has put you.</source>
        <translation>밤마다 내 위치가 무작위로 정해져요. 노트북을 돌리며 혼자서만 확인해요.</translation>
    </message>
    <message>
        <source>You cannot choose your place, but you can lie about it.</source>
        <translation>위치를 고를 수는 없지만, 거짓으로 말할 수는 있어요.</translation>
    </message>
    <message>
        <source>At night, close your eyes</source>
        <translation>밤에는 눈을 감아요</translation>
    </message>
    <message>
        <source>First everyone sees their card. Then the moderator calls each role in turn.
Open your eyes only for your own, and pick a player without a sound.</source>
        <translation>먼저 각자 카드를 확인해요. 그다음 사회자가 역할을 하나씩 불러요.
내 역할을 부를 때만 눈을 뜨고, 소리 없이 한 명을 가리키세요.</translation>
    </message>
    <message>
        <source>At night, the laptop goes round</source>
        <translation>밤에는 노트북을 돌려요</translation>
    </message>
    <message>
        <source>Open your card where nobody else can see it, and pick a player.
Everyone picks, so nobody can tell who the killer is.</source>
        <translation>남이 못 보게 카드를 열고 한 명을 고르세요.
모두가 고르니까 누가 범인인지 티가 나지 않아요.</translation>
    </message>
    <message>
        <source>There is only one vote, after the second night, and nobody may skip it.</source>
        <translation>투표는 둘째 밤이 지난 뒤 딱 한 번이고, 기권은 없어요.</translation>
    </message>
    <message>
        <source>Whoever has the most votes is out, and you learn whether they were a duck.</source>
        <translation>표를 가장 많이 받은 사람이 추방되고, 오리였는지 밝혀져요.</translation>
    </message>
    <message>
        <source>By day, talk and then vote</source>
        <translation>낮에는 토론하고 투표해요</translation>
    </message>
    <message>
        <source>Everyone votes for one suspect.</source>
        <translation>각자 수상한 한 명에게 투표해요.</translation>
    </message>
    <message>
        <source>On the count of three, everyone points at one suspect.</source>
        <translation>셋을 세고, 다 같이 수상한 한 명을 가리켜요.</translation>
    </message>
    <message>
        <source>To skip the vote, fold your arms.</source>
        <translation>기권하려면 팔짱을 끼세요.</translation>
    </message>
    <message>
        <source>By day, talk and then point</source>
        <translation>낮에는 토론하고 지목해요</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>토리</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>단비</translation>
    </message>
    <message>
        <source>Wren</source>
        <translation>나리</translation>
    </message>
    <message>
        <source>Fern</source>
        <translation>솔이</translation>
    </message>
    <message>
        <source>Moss lied, and was seen</source>
        <translation>토리의 거짓말, 본 사람이 있었어요</translation>
    </message>
    <message>
        <source>Fern had looked for Moss, so now it is one word against the other.
Had nobody seen Moss, the lie would have held.</source>
        <translation>솔이가 토리를 지켜보고 있었어요. 이제 둘의 말이 엇갈려요.
아무도 못 봤다면 거짓말은 통했을 거예요.</translation>
    </message>
    <message>
        <source>Moss told the truth, and is a suspect</source>
        <translation>토리는 사실대로 말해 용의자가 됐어요</translation>
    </message>
    <message>
        <source>The tracks lead to the jetty, where Dot was too.
Now Moss has to talk the table into blaming Dot.</source>
        <translation>발자국은 나루터로 이어졌고, 그곳에는 단비도 있었어요.
이제 토리는 말로 단비에게 의심을 돌려야 해요.</translation>
    </message>
    <message>
        <source>At night, enter your alibi in secret</source>
        <translation>밤에는 몰래 알리바이를 입력해요</translation>
    </message>
    <message>
        <source>That is one case. Five cases make a match.</source>
        <translation>여기까지가 사건 하나예요. 다섯 사건으로 최종 우승을 가려요.</translation>
    </message>
    <message>
        <source>The heron dies on the first night, and the turtle on the second.
They are not players, so nobody sits out. Each time, a duck among you did it.</source>
        <translation>첫날 밤에는 왜가리 영감이, 둘째 밤에는 거북 할멈이 죽어요.
둘 다 플레이어가 아니라서 탈락자는 없어요. 범인은 매번 우리 중의 오리예요.</translation>
    </message>
</context>
<context>
    <name>fowl::ListCommand</name>
    <message>
        <source>Left out %1: %2</source>
        <translation>%1 제외: %2</translation>
    </message>
    <message>
        <source>Left out in all: %1</source>
        <translation>제외한 항목: 모두 %1개</translation>
    </message>
    <message>
        <source>The column to read: its heading, its number from 1, or &apos;all&apos;.</source>
        <translation>읽을 열: 머리글, 1부터 센 번호 또는 &apos;all&apos;.</translation>
    </message>
    <message>
        <source>For a file that does not tell its own.</source>
        <translation>인코딩을 알 수 없는 파일에 쓸 인코딩이에요.</translation>
    </message>
    <message>
        <source>Split the entries at spaces too.</source>
        <translation>띄어쓰기에서도 나눠요.</translation>
    </message>
    <message>
        <source>Unknown encoding %1. Use one of: %2</source>
        <translation>알 수 없는 인코딩: %1. 다음 중에서 골라 주세요: %2</translation>
    </message>
    <message>
        <source>To split them, add --split.</source>
        <translation>나누려면 --split을 붙여 주세요.</translation>
    </message>
    <message>
        <source>Nothing in this list can be used.</source>
        <translation>이 목록에는 쓸 수 있는 항목이 없어요.</translation>
    </message>
</context>
<context>
    <name>fowl::ListDialog</name>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>Split at spaces</source>
        <translation>띄어쓰기로 나누기</translation>
    </message>
    <message>
        <source>Untick what does not belong</source>
        <translation>뺄 항목은 체크를 풀어 주세요</translation>
    </message>
    <message>
        <source>To be used</source>
        <translation>쓸 항목</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>제외한 항목</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>목록 열기</translation>
    </message>
    <message>
        <source>Lists (*.txt *.csv *.tsv *.json *.md)</source>
        <translation>목록 (*.txt *.csv *.tsv *.json *.md)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Are these the words?</source>
        <translation>이 단어들이 맞나요?</translation>
    </message>
    <message>
        <source>Are these the players?</source>
        <translation>이 사람들이 맞나요?</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>모든 칸</translation>
    </message>
    <message numerus="yes">
        <source>Use %n word(s)</source>
        <translation>
            <numerusform>단어 %n개 쓰기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>%n명 추가하기</numerusform>
        </translation>
    </message>
    <message>
        <source>There is room for %1.</source>
        <translation>남은 자리는 %1개예요.</translation>
    </message>
</context>
<context>
    <name>fowl::ListNotes</name>
    <message>
        <source>The file does not tell its encoding, and was read as %1.</source>
        <translation>파일의 인코딩을 알 수 없어 %1 방식으로 읽었어요.</translation>
    </message>
    <message>
        <source>Every cell was read. If this is a table, choose a column.</source>
        <translation>모든 칸을 읽었어요. 표라면 열을 골라 주세요.</translation>
    </message>
    <message>
        <source>Only the column %1 was read.</source>
        <translation>%1 열만 읽었어요.</translation>
    </message>
    <message>
        <source>Numbering and marks were dropped, as in %1 → %2.</source>
        <translation>번호와 기호는 뺐어요. 예: %1 → %2</translation>
    </message>
    <message>
        <source>These may be several entries, with only spaces between them.</source>
        <translation>여러 개를 띄어쓰기로만 구분한 것 같아요.</translation>
    </message>
</context>
<context>
    <name>fowl::ListReading</name>
    <message>
        <source>It looks like a title.</source>
        <translation>제목 같아요.</translation>
    </message>
    <message>
        <source>There is no column &apos;%1&apos;. There are: %2</source>
        <translation>&apos;%1&apos; 열이 없어요. 있는 열: %2</translation>
    </message>
    <message>
        <source>It has no letters.</source>
        <translation>글자가 없어요.</translation>
    </message>
    <message>
        <source>It is an affix, and no word by itself.</source>
        <translation>혼자 쓰이지 않는 접사예요.</translation>
    </message>
    <message>
        <source>It has signs that are hard to type.</source>
        <translation>입력하기 어려운 기호가 있어요.</translation>
    </message>
    <message>
        <source>There is no room for more players.</source>
        <translation>남은 자리가 없어요.</translation>
    </message>
    <message>
        <source>It has over %1 characters.</source>
        <translation>%1자가 넘어요.</translation>
    </message>
</context>
<context>
    <name>fowl::ListTable</name>
    <message>
        <source>The JSON has a mistake in or before line %1.</source>
        <translation>JSON의 %1번째 줄이나 그 앞에 잘못된 곳이 있어요.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>파일을 읽을 수 없어요.</translation>
    </message>
    <message>
        <source>A list can be at most %1 MB.</source>
        <translation>목록은 %1MB까지 열 수 있어요.</translation>
    </message>
    <message>
        <source>This is not a plain text file. Save the list as text or CSV.</source>
        <translation>텍스트 파일이 아니에요. 목록을 텍스트나 CSV로 저장해 주세요.</translation>
    </message>
    <message>
        <source>This is not text in %1. Save it as UTF-8.</source>
        <translation>%1 인코딩으로는 읽을 수 없어요. UTF-8로 저장해 주세요.</translation>
    </message>
</context>
<context>
    <name>fowl::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>What the whole table knows</source>
        <translation>모두가 아는 사실</translation>
    </message>
    <message>
        <source>The deck: %1</source>
        <translation>덱: %1</translation>
    </message>
</context>
<context>
    <name>fowl::MainWindow</name>
    <message>
        <source>Fowl Play</source>
        <translation>오리무중</translation>
    </message>
    <message>
        <source>Leave this game? It is saved, and you can resume it later.</source>
        <translation>이 게임에서 나갈까요? 저장되어 있으니 나중에 이어 할 수 있어요.</translation>
    </message>
    <message>
        <source>Leave this game? Its latest moves could not be saved.</source>
        <translation>이 게임에서 나갈까요? 최근 진행은 저장되지 않았어요.</translation>
    </message>
</context>
<context>
    <name>fowl::ModePanel</name>
    <message>
        <source>Choose a mode</source>
        <translation>모드 고르기</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Tournament…</source>
        <translation>토너먼트…</translation>
    </message>
</context>
<context>
    <name>fowl::ModeratorPage</name>
    <message>
        <source>Nobody</source>
        <translation>안 고르기</translation>
    </message>
    <message>
        <source>In silence</source>
        <translation>소리 없이</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>소리 내어 읽기</translation>
    </message>
    <message numerus="yes">
        <source>This page was opened %n time(s) tonight</source>
        <translation>
            <numerusform>오늘 밤 이 화면을 연 횟수: %n번</numerusform>
        </translation>
    </message>
    <message>
        <source>Wake the table</source>
        <translation>모두 깨우기</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Which role?</source>
        <translation>어떤 역할?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Show their card</source>
        <translation>카드 보여 주기</translation>
    </message>
    <message>
        <source>Show %1 their card</source>
        <translation>%1 님에게 카드 보여 주기</translation>
    </message>
    <message>
        <source>Who strikes?</source>
        <translation>누가 나서나요?</translation>
    </message>
    <message>
        <source>%1 strikes</source>
        <translation>나서는 오리: %1</translation>
    </message>
    <message>
        <source>Open their chore</source>
        <translation>미션 열기</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>답 보여 주기</translation>
    </message>
</context>
<context>
    <name>fowl::ModeratorText</name>
    <message>
        <source>Say nothing. The table must not hear of this turn.</source>
        <translation>아무 말도 하지 마세요. 이 차례는 아무도 몰라야 해요.</translation>
    </message>
    <message>
        <source>All eyes stay closed. The night goes on.</source>
        <translation>모두 눈을 감은 채로, 밤은 계속돼요.</translation>
    </message>
    <message>
        <source>Press the button first, so that this page is gone before they look.</source>
        <translation>모두 눈을 뜨기 전에 이 화면이 사라지도록, 버튼부터 누르세요.</translation>
    </message>
    <message>
        <source>dead, and eaten</source>
        <translation>사망, 먹힘</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>사망</translation>
    </message>
    <message>
        <source>awake</source>
        <translation>깨어 있음</translation>
    </message>
    <message>
        <source>protected</source>
        <translation>보호받음</translation>
    </message>
    <message>
        <source>guarded</source>
        <translation>경호받음</translation>
    </message>
    <message>
        <source>infected</source>
        <translation>감염</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>누명</translation>
    </message>
    <message>
        <source>silenced</source>
        <translation>침묵</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>표적</translation>
    </message>
    <message>
        <source>new role</source>
        <translation>역할 바뀜</translation>
    </message>
    <message numerus="yes">
        <source>%n attempt(s) left</source>
        <translation>
            <numerusform>기회 %n번</numerusform>
        </translation>
    </message>
    <message>
        <source>Night falls on the pond.</source>
        <translation>연못에 밤이 찾아왔어요.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>I wake the ducks. Point at your victim, and whoever strikes, raise a hand.</source>
        <translation>오리들을 깨울게요. 죽일 사람을 가리키고, 직접 나설 오리는 손을 들어 주세요.</translation>
    </message>
    <message>
        <source>The sun comes up. Everyone, open your eyes.</source>
        <translation>해가 떴어요. 모두 눈을 뜨세요.</translation>
    </message>
    <message>
        <source>A cry in the dark!</source>
        <translation>어둠 속의 비명!</translation>
    </message>
    <message>
        <source>The %1 has a chore to do.</source>
        <translation>%1의 미션 차례예요.</translation>
    </message>
    <message>
        <source>I wake the %1.</source>
        <translation>%1을(를) 깨울게요.</translation>
    </message>
    <message>
        <source>Thumbs down means a killer.</source>
        <translation>엄지를 내리면 범인이라는 뜻이에요.</translation>
    </message>
    <message>
        <source>Thumbs down means that they went out.</source>
        <translation>엄지를 내리면 밤에 움직였다는 뜻이에요.</translation>
    </message>
    <message>
        <source>I will list the roles. Nod at your guess.</source>
        <translation>역할을 하나씩 부를게요. 맞힐 역할에서 고개를 끄덕이세요.</translation>
    </message>
    <message>
        <source>Then sign to them to close their eyes.</source>
        <translation>끝나면 눈을 감으라고 손짓하세요.</translation>
    </message>
    <message>
        <source>Then say: “Ducks, close your eyes.”</source>
        <translation>끝나면: “오리들은 눈을 감으세요.”</translation>
    </message>
    <message>
        <source>Then say: “%1, close your eyes.”</source>
        <translation>끝나면: “%1은(는) 눈을 감으세요.”</translation>
    </message>
    <message>
        <source>Tap nobody. Read both lines all the same, and take as long as for a real turn, so that the night tells nothing.</source>
        <translation>아무도 깨우지 마세요. 그래도 두 대사는 다 읽고, 진짜 차례만큼 기다리세요. 그래야 티가 나지 않아요.</translation>
    </message>
    <message>
        <source>Tap %1 on the shoulder.</source>
        <translation>%1 님의 어깨를 두드리세요.</translation>
    </message>
    <message>
        <source>There is news for %1: show them their card first.</source>
        <translation>%1 님에게 새 소식이 있어요. 카드부터 보여 주세요.</translation>
    </message>
    <message>
        <source>Hand them the laptop.</source>
        <translation>노트북을 넘기세요.</translation>
    </message>
    <message>
        <source>Click the player they point at.</source>
        <translation>가리키는 사람을 클릭하세요.</translation>
    </message>
    <message>
        <source>Hold this up for %1 alone to see.</source>
        <translation>이 화면을 %1 님만 볼 수 있게 들어 주세요.</translation>
    </message>
    <message>
        <source>Hold this up for %1, or show them a thumbs down.</source>
        <translation>이 화면을 %1 님에게 보여 주거나, 엄지를 내려 보이세요.</translation>
    </message>
    <message>
        <source>Hold this up for %1, or show them a thumbs up.</source>
        <translation>이 화면을 %1 님에게 보여 주거나, 엄지를 올려 보이세요.</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>공격받음</translation>
    </message>
</context>
<context>
    <name>fowl::Names</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>이름을 입력해 주세요.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>이름은 %1자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A name cannot contain control characters.</source>
        <translation>이름에 제어 문자는 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Another player already has that name.</source>
        <translation>같은 이름의 플레이어가 이미 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 외 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>Waddles,Pip,Quill,Biscuit,Puddle,Noodle,Pebble,Maple,Dumpling,Clover,Ripple,Mango,Sprout,Toffee,Bramble,Olive,Fig,Nutmeg,Pickle,Peanut</source>
        <extracomment>Names for computer players, at least twenty, split by commas.</extracomment>
        <translation>뒤뚱이,삐약이,깃털,호두,퐁당,국수,조약돌,단풍,만두,클로버,물결,망고,새싹,달고나,산딸기,올리브,무화과,계피,버들,땅콩</translation>
    </message>
</context>
<context>
    <name>fowl::Narration</name>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>%1 botched an assassination and died.</source>
        <translation>%1이(가) 암살에 실패해서 죽었어요.</translation>
    </message>
    <message>
        <source>%1 was killed in the night.</source>
        <translation>%1이(가) 밤사이 죽었어요.</translation>
    </message>
    <message>
        <source>Nobody died in the night.</source>
        <translation>밤사이 아무도 죽지 않았어요.</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1이(가) 게임에서 나갔어요.</translation>
    </message>
    <message>
        <source>%1 took a second look at their card.</source>
        <translation>%1이(가) 자기 카드를 다시 확인했어요.</translation>
    </message>
    <message>
        <source>%1 is exiled.</source>
        <translation>%1이(가) 추방됐어요.</translation>
    </message>
    <message>
        <source>Nobody is exiled.</source>
        <translation>아무도 추방되지 않았어요.</translation>
    </message>
    <message>
        <source>%1 was a duck!</source>
        <translation>%1은(는) 오리였어요!</translation>
    </message>
    <message>
        <source>%1 was not a duck.</source>
        <translation>%1은(는) 오리가 아니었어요.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>기권</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1 %n표</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>%1라운드 · %2</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>카드 확인</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>밤</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>새벽</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>토론</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>투표</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 끝</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>%1 was killed in the night, by %2!</source>
        <translation>%1이(가) 밤사이 %2에게 죽었어요!</translation>
    </message>
    <message>
        <source>The geese win by their chores!</source>
        <translation>미션 완료, 거위의 승리!</translation>
    </message>
    <message>
        <source>%1 died of a broken heart.</source>
        <translation>%1이(가) 연인을 따라 죽었어요.</translation>
    </message>
    <message>
        <source>%2 took %1 along!</source>
        <translation>%2이(가) %1을(를) 데려갔어요!</translation>
    </message>
    <message>
        <source>The old heron was killed in the night.</source>
        <translation>지난밤 왜가리 영감이 죽었어요.</translation>
    </message>
    <message>
        <source>Frog: %1.</source>
        <translation>개구리: %1.</translation>
    </message>
    <message>
        <source>Fish: %1.</source>
        <translation>물고기: %1.</translation>
    </message>
    <message>
        <source>%1 is silenced, and may not speak or vote today.</source>
        <translation>%1은(는) 침묵당해서 오늘 말도 투표도 못 해요.</translation>
    </message>
    <message>
        <source>The card of %1 is shown: %2.</source>
        <translation>%1의 카드 공개: %2.</translation>
    </message>
    <message>
        <source>The ghost of %1 votes today.</source>
        <translation>%1의 유령이 오늘 투표해요.</translation>
    </message>
    <message>
        <source>%1 took their turn back.</source>
        <translation>%1이(가) 차례를 물렀어요.</translation>
    </message>
    <message>
        <source>%1 had the most votes, and stays!</source>
        <translation>%1이(가) 최다 득표지만 살아남았어요!</translation>
    </message>
    <message>
        <source>A last word</source>
        <translation>마지막 한 수</translation>
    </message>
    <message>
        <source>Dawn breaks</source>
        <translation>날이 밝았어요</translation>
    </message>
    <message>
        <source>The mist lifts off the pond</source>
        <translation>연못의 물안개가 걷혀요</translation>
    </message>
    <message>
        <source>Far away, a rooster crows</source>
        <translation>멀리서 첫닭이 울어요</translation>
    </message>
    <message>
        <source>The lilies open for the day</source>
        <translation>수련이 꽃잎을 열어요</translation>
    </message>
    <message>
        <source>The last star goes out</source>
        <translation>마지막 별이 졌어요</translation>
    </message>
    <message>
        <source>Morning ruffles the water</source>
        <translation>아침 바람에 물결이 일어요</translation>
    </message>
    <message>
        <source>The crickets fall silent</source>
        <translation>귀뚜라미 소리가 그쳤어요</translation>
    </message>
    <message>
        <source>Dew drips from the cattails</source>
        <translation>부들 끝에서 이슬이 떨어져요</translation>
    </message>
    <message>
        <source>The owl goes home to bed</source>
        <translation>부엉이가 자러 가요</translation>
    </message>
    <message>
        <source>The pond turns to gold</source>
        <translation>연못이 금빛으로 물들어요</translation>
    </message>
    <message>
        <source>Wings stretch, and beaks yawn</source>
        <translation>여기저기서 기지개를 켜요</translation>
    </message>
    <message>
        <source>Where everyone says they were. %1</source>
        <translation>각자 있었다고 말한 곳이에요. %1</translation>
    </message>
    <message>
        <source>Tracks lead from %1 to %2: the killer was there.</source>
        <translation>발자국이 %1 님에게서 %2까지 이어져요. 범인은 거기 있었어요.</translation>
    </message>
    <message>
        <source>No bird alone had the most votes.</source>
        <translation>혼자 가장 많은 표를 받은 새가 없어요.</translation>
    </message>
    <message>
        <source>It was a tie.</source>
        <translation>동점이에요.</translation>
    </message>
    <message>
        <source>Skipping got the most votes.</source>
        <translation>기권이 가장 많았어요.</translation>
    </message>
    <message>
        <source>It is a tie, so the table votes again, between these: %1.</source>
        <translation>동점이에요. 결선 투표 후보: %1</translation>
    </message>
    <message>
        <source>Tracks lead from the body to %1: the killer was there.</source>
        <translation>발자국이 %1까지 이어져요. 범인이 그곳에 있었어요.</translation>
    </message>
    <message>
        <source>The old turtle was killed in the night.</source>
        <translation>지난밤 거북 할멈이 죽었어요.</translation>
    </message>
    <message>
        <source>The old heron</source>
        <translation>왜가리 영감</translation>
    </message>
    <message>
        <source>The old turtle</source>
        <translation>거북 할멈</translation>
    </message>
    <message>
        <source>The sun climbs over the hills</source>
        <translation>언덕 위로 해가 솟아요</translation>
    </message>
</context>
<context>
    <name>fowl::NightBar</name>
    <message>
        <source>Night %1: where they say they were</source>
        <translation>%1일째 밤: 각자 말한 위치</translation>
    </message>
    <message>
        <source>Night %1</source>
        <translation>%1일째 밤</translation>
    </message>
</context>
<context>
    <name>fowl::OptionValues</name>
    <message>
        <source>%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>%1에는 %2부터 %3까지의 정수를 써야 합니다. 입력한 값: %4</translation>
    </message>
    <message>
        <source>There is no style %1. Use party, classic or moderator.</source>
        <translation>%1 방식은 없어요. party, classic, moderator 중에서 고르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::OutDialog</name>
    <message>
        <source>You are out</source>
        <translation>탈락했어요</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>결과로 건너뛰기</translation>
    </message>
    <message>
        <source>Watch with roles shown</source>
        <translation>역할 보며 관전하기</translation>
    </message>
    <message>
        <source>You are a ghost</source>
        <translation>유령이 됐어요</translation>
    </message>
    <message>
        <source>You may still talk, and a ghost has one ballot for the rest of the game.</source>
        <translation>계속 말할 수 있고, 게임이 끝날 때까지 유령 표를 한 번 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>The bots play on, and you still win if your side does.</source>
        <translation>봇들이 게임을 이어 가요. 내 진영이 이기면 나도 이겨요.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관전하기</translation>
    </message>
</context>
<context>
    <name>fowl::PartyEditor</name>
    <message>
        <source>With three players the first killer can always win.</source>
        <translation>세 명이면 먼저 죽이는 쪽이 무조건 이길 수 있어요.</translation>
    </message>
    <message>
        <source>The ducks can force a win in the first round.</source>
        <translation>오리가 첫 라운드에 무조건 이길 수 있는 덱이에요.</translation>
    </message>
    <message numerus="yes">
        <source>Ready for %n player(s).</source>
        <translation>
            <numerusform>%n명, 준비 완료!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n more player(s) to start.</source>
        <translation>
            <numerusform>%n명이 더 있어야 시작할 수 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) for %1 players.</source>
        <translation>
            <numerusform>플레이어는 %1명인데 카드는 %n장이에요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A game can have only one %1.</source>
        <translation>%1은(는) 한 판에 하나만 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>The geese would win at once. Add a duck or a falcon.</source>
        <translation>시작하자마자 거위가 이겨요. 오리나 송골매를 넣어 주세요.</translation>
    </message>
    <message>
        <source>The ducks would win at once. They must be fewer than the other birds.</source>
        <translation>시작하자마자 오리가 이겨요. 오리는 나머지 새보다 적어야 해요.</translation>
    </message>
    <message>
        <source>The rules do not allow this setup.</source>
        <translation>규칙에 맞지 않는 설정이에요.</translation>
    </message>
    <message>
        <source>The pond holds at most %1 players.</source>
        <translation>연못에는 %1명까지 들어올 수 있어요.</translation>
    </message>
    <message>
        <source>The %1 comes as one pair.</source>
        <translation>%1은(는) 딱 한 쌍으로만 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>The least time per turn is 0, so a quick turn gives a plain goose away. Raise it under More.</source>
        <translation>차례당 최소 시간이 0초라서, 금방 끝내는 사람은 일반 거위인 게 티가 나요. ‘더 보기’에서 늘려 주세요.</translation>
    </message>
    <message>
        <source>The moderator takes no seat, so leave that name out.</source>
        <translation>사회자는 게임에 참여하지 않으니 이름을 넣지 마세요.</translation>
    </message>
    <message>
        <source>A short case for %1: two nights, one vote, and nobody is ever out.</source>
        <translation>%1명이 하는 짧은 사건이에요. 밤 두 번, 투표 한 번이고 탈락자는 없어요.</translation>
    </message>
    <message>
        <source>This will be a full game, since a short case has no use for: %1</source>
        <translation>짧은 사건에서는 할 일이 없는 역할이 있어서 정식 게임으로 해요: %1</translation>
    </message>
</context>
<context>
    <name>fowl::PausePage</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Every card is covered. Take your time.</source>
        <translation>카드는 모두 덮여 있어요. 천천히 다녀오세요.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속하기</translation>
    </message>
</context>
<context>
    <name>fowl::PersonPanel</name>
    <message>
        <source>Not in this group</source>
        <translation>모임에서 빼기</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>모자</translation>
    </message>
    <message>
        <source>Record over all evenings</source>
        <translation>통산 전적</translation>
    </message>
    <message>
        <source>Delete %1 from every group, with their record? Saved games are kept.</source>
        <translation>%1을(를) 모든 모임에서 전적과 함께 삭제할까요? 저장된 게임은 남아요.</translation>
    </message>
    <message>
        <source>Counting the games…</source>
        <translation>게임을 세는 중…</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>색 %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <translation>모자 %1</translation>
    </message>
</context>
<context>
    <name>fowl::Pins</name>
    <message>
        <source>%1 says %2 was at %3, but %2 says %4. One of them is lying!</source>
        <translation>%1 님은 %2 님이 %3에 있는 걸 봤다는데, %2 님은 %4에 있었대요. 둘 중 한 명은 거짓말을 하고 있어요!</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>나감</translation>
    </message>
    <message>
        <source>A duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>Not a duck</source>
        <translation>오리 아님</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Lover</source>
        <translation>연인</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>동료</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>내 표적</translation>
    </message>
    <message>
        <source>1 vote left</source>
        <translation>1표 남음</translation>
    </message>
    <message>
        <source>%1 saw</source>
        <translation>%1 목격</translation>
    </message>
    <message>
        <source>%1 tried</source>
        <translation>%1 못 봄</translation>
    </message>
    <message>
        <source>says %1</source>
        <translation>%1 증언</translation>
    </message>
</context>
<context>
    <name>fowl::PlacardPage</name>
    <message>
        <source>Their eyes are closed</source>
        <translation>눈을 감았어요</translation>
    </message>
</context>
<context>
    <name>fowl::PlaceText</name>
    <message>
        <source>Reeds</source>
        <translation>갈대밭</translation>
    </message>
    <message>
        <source>Jetty</source>
        <translation>나루터</translation>
    </message>
    <message>
        <source>Willow</source>
        <translation>버드나무</translation>
    </message>
    <message>
        <source>Lily pads</source>
        <translation>연잎밭</translation>
    </message>
    <message>
        <source>Mill</source>
        <translation>물레방아</translation>
    </message>
    <message>
        <source>the reeds</source>
        <translation>갈대밭</translation>
    </message>
    <message>
        <source>the jetty</source>
        <translation>나루터</translation>
    </message>
    <message>
        <source>the willow</source>
        <translation>버드나무</translation>
    </message>
    <message>
        <source>the lily pads</source>
        <translation>연잎밭</translation>
    </message>
    <message>
        <source>the mill</source>
        <translation>물레방아</translation>
    </message>
</context>
<context>
    <name>fowl::PlayerRow</name>
    <message>
        <source>Name of player %1</source>
        <translation>%1번 플레이어의 이름</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>%1의 역할</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 위로 옮기기</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>%1 아래로 옮기기</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 빼기</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>고수</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>A person, a sharp bot or a casual bot</source>
        <translation>사람, 고수 봇, 초보 봇 중에서 바꿔요</translation>
    </message>
    <message>
        <source>Who plays %1: %2</source>
        <translation>%1 자리: %2</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>The bird and record of %1</source>
        <translation>%1의 새와 전적</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
</context>
<context>
    <name>fowl::PlayersPanel</name>
    <message>
        <source>2. Players, in seat order</source>
        <translation>2. 플레이어 (앉은 순서)</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>이름을 쓰고 Enter</translation>
    </message>
    <message>
        <source>New player&apos;s name</source>
        <translation>새 플레이어 이름</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>명단 붙여넣기</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>봇 추가</translation>
    </message>
    <message>
        <source>Copy a list of names first.</source>
        <translation>먼저 이름 명단을 복사해 주세요.</translation>
    </message>
    <message numerus="yes">
        <source>A small table? Add %n bot(s)</source>
        <translation>
            <numerusform>인원이 적다면 봇 %n명 채우기</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the deal</source>
        <translation>배정 숨기기</translation>
    </message>
    <message>
        <source>Show the deal, for the moderator only</source>
        <translation>배정 보기 (사회자만)</translation>
    </message>
    <message>
        <source>Open a list of names</source>
        <translation>명단 파일 열기</translation>
    </message>
    <message>
        <source>Saved players</source>
        <translation>저장된 모임</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>파일에서…</translation>
    </message>
    <message>
        <source>Type everyone&apos;s name, in the order that you sit. Three to twenty can play.</source>
        <translation>앉은 순서대로 이름을 적으세요. 세 명부터 스무 명까지 할 수 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::PointingPage</name>
    <message>
        <source>Count the votes</source>
        <translation>개표하기</translation>
    </message>
    <message>
        <source>Get ready to point</source>
        <translation>지목 준비!</translation>
    </message>
    <message>
        <source>Point!</source>
        <translation>지목!</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>On “Point!”, everyone points at the bird they want to exile.</source>
        <translation>“지목!”이 나오면 추방하고 싶은 사람을 다 같이 가리키세요.</translation>
    </message>
    <message>
        <source>On “Point!”, everyone points at one of these: %1.</source>
        <translation>“지목!”이 나오면 %1 님 중 한 명을 다 같이 가리키세요.</translation>
    </message>
    <message>
        <source>Fold your arms to skip.</source>
        <translation>기권하려면 팔짱을 끼세요.</translation>
    </message>
    <message>
        <source>Nobody may skip.</source>
        <translation>기권은 할 수 없어요.</translation>
    </message>
    <message>
        <source>A ghost may point too, but only once in the game.</source>
        <translation>유령도 게임 중 딱 한 번 지목할 수 있어요.</translation>
    </message>
    <message>
        <source>The most votes exile a bird. A tie means a second vote.</source>
        <translation>표를 가장 많이 받으면 추방돼요. 동점이면 결선 투표를 해요.</translation>
    </message>
    <message>
        <source>The most votes exile a bird. A tie exiles nobody.</source>
        <translation>표를 가장 많이 받으면 추방돼요. 동점이면 아무도 추방되지 않아요.</translation>
    </message>
    <message>
        <source>Start the countdown</source>
        <translation>카운트다운 시작</translation>
    </message>
    <message>
        <source>%1, whom do you vote for?</source>
        <translation>%1 님, 누구에게 투표할까요?</translation>
    </message>
    <message>
        <source>Click a bird on the pond.</source>
        <translation>연못에서 새를 누르세요.</translation>
    </message>
    <message>
        <source>Keep my vote</source>
        <translation>내 표 아껴 두기</translation>
    </message>
    <message>
        <source>You vote to exile %1.</source>
        <translation>%1 님을 추방하는 데 투표해요.</translation>
    </message>
    <message>
        <source>You skip this vote.</source>
        <translation>이번 투표는 기권해요.</translation>
    </message>
    <message>
        <source>You vote to exile yourself!</source>
        <translation>나를 추방하는 데 투표하고 있어요!</translation>
    </message>
    <message>
        <source>As a ghost, you have only this one vote left.</source>
        <translation>유령이라서 남은 표는 이 한 장뿐이에요.</translation>
    </message>
    <message>
        <source>Who was pointed at?</source>
        <translation>누가 지목받았나요?</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) to go</source>
        <translation>
            <numerusform>%n표 남았어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Who pointed at %1?</source>
        <translation>%1 님에게 투표한 사람은?</translation>
    </message>
    <message>
        <source>Who folded their arms?</source>
        <translation>누가 기권했나요?</translation>
    </message>
    <message>
        <source>Tick them. Then click the next bird that was pointed at.</source>
        <translation>아래에서 모두 체크한 다음, 지목받은 다른 새를 연못에서 누르세요.</translation>
    </message>
    <message>
        <source>Every vote is in.</source>
        <translation>표가 다 모였어요.</translation>
    </message>
    <message>
        <source>Did %1 really point at themself?</source>
        <translation>%1 님이 정말 자기를 가리켰나요?</translation>
    </message>
    <message>
        <source>Everyone else</source>
        <translation>나머지 모두</translation>
    </message>
    <message>
        <source>Folded arms</source>
        <translation>기권한 사람</translation>
    </message>
    <message>
        <source>A ghost who voted today points again.</source>
        <translation>오늘 투표한 유령은 결선에서도 지목해요.</translation>
    </message>
    <message>
        <source>Click a bird that was pointed at</source>
        <translation>지목받은 새를 먼저 누르세요</translation>
    </message>
    <message>
        <source>Find it on the pond. Next, you tick who voted for it.</source>
        <translation>왼쪽 연못에서 누르세요. 누가 그 새에게 투표했는지는 그다음에 체크해요.</translation>
    </message>
    <message>
        <source>Did a ghost point too? Click whom they chose, then tick the ghost.</source>
        <translation>유령도 가리켰나요? 지목된 사람을 누르고 그 유령을 체크하세요.</translation>
    </message>
</context>
<context>
    <name>fowl::PondView</name>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (탈락)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1 %n표</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (a ghost with a ballot)</source>
        <translation>%1 (표가 남은 유령)</translation>
    </message>
    <message>
        <source>%1 (a ghost)</source>
        <translation>%1 (유령)</translation>
    </message>
    <message>
        <source>silenced</source>
        <translation>침묵</translation>
    </message>
    <message>
        <source>points at %1</source>
        <translation>%1 지목</translation>
    </message>
    <message>
        <source>skips</source>
        <translation>기권</translation>
    </message>
</context>
<context>
    <name>fowl::PracticeTurn</name>
    <message>
        <source>End the practice</source>
        <translation>연습 끝내기</translation>
    </message>
    <message>
        <source>Practice with a made-up card, for all to watch. The tiles move about in every turn, so read before you click.</source>
        <translation>다 같이 보는 연습용 가짜 카드예요. 선택지의 자리는 매번 바뀌니 잘 보고 누르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::PuzzleChore</name>
    <message>
        <source>Fill as much of the pool as you can, with the arrow keys or the mouse.</source>
        <translation>방향키나 마우스로 웅덩이를 최대한 채우세요.</translation>
    </message>
</context>
<context>
    <name>fowl::RainChore</name>
    <message>
        <source>Type the falling words, each with Enter.</source>
        <translation>떨어지는 단어를 치고 Enter를 누르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::RainField</name>
    <message>
        <source>Time</source>
        <translation>남은 시간</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Type a falling word</source>
        <translation>떨어지는 단어 입력</translation>
    </message>
</context>
<context>
    <name>fowl::RainOptions</name>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>단어</translation>
    </message>
    <message>
        <source>Open my own list…</source>
        <translation>내 단어장 열기…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>서바이벌</translation>
    </message>
    <message>
        <source>Korean words</source>
        <translation>한글 단어</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>영어 단어</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
</context>
<context>
    <name>fowl::RainPage</name>
    <message>
        <source>-%1 s</source>
        <translation>-%1초</translation>
    </message>
    <message>
        <source>Splash!</source>
        <translation>풍덩!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>Word Rain</source>
        <translation>타자 연습</translation>
    </message>
    <message>
        <source>A word that hits the water costs %1 seconds.</source>
        <translation>단어가 물에 빠지면 시간이 %1초 줄어들어요.</translation>
    </message>
    <message>
        <source>The rain keeps getting faster. Miss %1 words and it is over.</source>
        <translation>비가 점점 빨라져요. 단어를 %1개 놓치면 끝나요.</translation>
    </message>
    <message>
        <source>Type a word and press Enter: 10 points, or 15 for a red one.</source>
        <translation>단어를 치고 Enter를 누르면 10점, 빨간 단어는 15점!</translation>
    </message>
    <message>
        <source>Esc pauses.</source>
        <translation>Esc를 누르면 잠시 멈춰요.</translation>
    </message>
    <message>
        <source>Type in Korean, then Enter</source>
        <translation>한글로 치고 Enter</translation>
    </message>
    <message>
        <source>Type a word, then Enter</source>
        <translation>단어를 치고 Enter</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>%1 keys a minute</source>
        <translation>분당 %1타</translation>
    </message>
    <message>
        <source>%1% accuracy</source>
        <translation>정확도 %1%</translation>
    </message>
    <message>
        <source>Words caught: %1</source>
        <translation>맞힌 단어 %1개</translation>
    </message>
    <message>
        <source>No word missed!</source>
        <translation>하나도 안 놓쳤어요!</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>놓친 단어: %1</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Thirty seconds, and a word each second. How many can you catch?</source>
        <translation>30초 동안 1초에 한 단어씩 떨어져요. 몇 개나 잡을 수 있을까요?</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>서바이벌</translation>
    </message>
    <message>
        <source>Five hearts, and a rain that never stops getting faster.</source>
        <translation>하트는 다섯 개, 비는 끝없이 빨라져요.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
    <message>
        <source>One minute, and words as fast as you can type them. Your score is your speed.</source>
        <translation>1분 동안, 치는 대로 새 단어가 나와요. 점수가 곧 타수예요.</translation>
    </message>
    <message>
        <source>Type a word and press Enter: a point for each key. A new one comes at once.</source>
        <translation>단어를 입력하고 Enter를 누르면 한 타에 1점이에요. 새 단어는 바로 나와요.</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>스페이스</translation>
    </message>
    <message>
        <source>%1: missed %2 of %3</source>
        <translation>%1: %3번 중 %2번 틀림</translation>
    </message>
    <message>
        <source>Your weakest keys</source>
        <translation>가장 약한 키</translation>
    </message>
    <message>
        <source>Drill these keys</source>
        <translation>이 키 연습하기</translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) a minute</source>
        <translation>
            <numerusform>분당 %n단어</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::RecapDialog</name>
    <message>
        <source>What really happened</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>그림으로 저장</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>그림 (*.png)</translation>
    </message>
    <message>
        <source>The picture could not be saved to %1</source>
        <translation>그림을 저장하지 못했어요: %1</translation>
    </message>
    <message>
        <source>Copy the highlights</source>
        <translation>명장면 복사하기</translation>
    </message>
    <message>
        <source>This game is too long for one picture. Copy the highlights instead.</source>
        <translation>게임이 너무 길어 그림 한 장에 담을 수 없어요. 대신 명장면을 복사해 보세요.</translation>
    </message>
</context>
<context>
    <name>fowl::RecapText</name>
    <message>
        <source>Best nose</source>
        <translation>개코상</translation>
    </message>
    <message numerus="yes">
        <source>Suspected a killer %n time(s)</source>
        <translation>
            <numerusform>범인을 %n번 의심했어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>독심술상</translation>
    </message>
    <message numerus="yes">
        <source>Guessed %n role(s) exactly</source>
        <translation>
            <numerusform>역할을 %n번 정확히 맞혔어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Best liar</source>
        <translation>연기 대상</translation>
    </message>
    <message>
        <source>The killer whom the table doubted least</source>
        <translation>의심을 가장 덜 받은 범인</translation>
    </message>
    <message>
        <source>Sharpest ballot</source>
        <translation>명중상</translation>
    </message>
    <message numerus="yes">
        <source>Voted against a killer %n time(s)</source>
        <translation>
            <numerusform>범인에게 %n번 투표했어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Scapegoat</source>
        <translation>억울상</translation>
    </message>
    <message numerus="yes">
        <source>Innocent, and accused %n time(s)</source>
        <translation>
            <numerusform>죄 없이 %n번 몰렸어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Who was who</source>
        <translation>모두의 정체</translation>
    </message>
    <message>
        <source>What the table saw</source>
        <translation>모두가 본 것</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>투표 결과</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>어둠 속에서</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Ballots</source>
        <translation>투표</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>시상식</translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s) this evening</source>
        <translation>
            <numerusform>오늘 %n판까지의 성적</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %2 · %n award(s)</source>
        <translation>
            <numerusform>%2판 중 %1승 · 상 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>순위</translation>
    </message>
    <message>
        <source>The talk</source>
        <translation>토론</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>미션</translation>
    </message>
    <message>
        <source>The geese&apos;s bar: %1 of %2 points</source>
        <translation>거위의 게이지: %2점 중 %1점</translation>
    </message>
    <message>
        <source>New roles</source>
        <translation>바뀐 역할</translation>
    </message>
    <message>
        <source>began as %1, now %2</source>
        <translation>%1에서 %2(으)로</translation>
    </message>
    <message>
        <source>The ghost of %1 (%2)</source>
        <translation>%1의 유령 (%2)</translation>
    </message>
    <message>
        <source>Keenest eye</source>
        <translation>매의 눈</translation>
    </message>
    <message numerus="yes">
        <source>Saw through %n false alibi(s)</source>
        <translation>
            <numerusform>거짓 알리바이를 %n번 꿰뚫어 봤어요</numerusform>
        </translation>
    </message>
    <message>
        <source>The lie that held</source>
        <translation>완벽한 거짓말</translation>
    </message>
    <message numerus="yes">
        <source>Killed, lied and got away with it %n time(s)</source>
        <translation>
            <numerusform>죽이고 거짓말하고도 %n번 살아남았어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Sleuth</source>
        <translation>명탐정</translation>
    </message>
    <message numerus="yes">
        <source>Caught a killer %n time(s)</source>
        <translation>
            <numerusform>범인을 %n번 잡아냈어요</numerusform>
        </translation>
    </message>
    <message>
        <source>Was killed by %1.</source>
        <translation>%1 님에게 당했어요.</translation>
    </message>
    <message>
        <source>Took a blow from %1 that was meant for another.</source>
        <translation>%1 님의 공격을 대신 맞았어요.</translation>
    </message>
    <message>
        <source>Died of a wrong guess.</source>
        <translation>잘못 짚어서 죽었어요.</translation>
    </message>
    <message>
        <source>Shot a goose, and died for it.</source>
        <translation>거위를 쏜 대가로 죽었어요.</translation>
    </message>
    <message>
        <source>Died of a broken heart.</source>
        <translation>연인을 잃은 슬픔에 죽었어요.</translation>
    </message>
    <message>
        <source>Was taken along by %1.</source>
        <translation>%1 님이 길동무로 데려갔어요.</translation>
    </message>
    <message>
        <source>Where everyone really was</source>
        <translation>실제로 있던 곳</translation>
    </message>
    <message>
        <source>How they died</source>
        <translation>죽은 이유</translation>
    </message>
    <message>
        <source>Was at %1, but said %2.</source>
        <translation>%1에 있었지만 %2에 있었다고 했어요.</translation>
    </message>
    <message>
        <source>Was at %1.</source>
        <translation>%1에 있었어요.</translation>
    </message>
    <message>
        <source>Killed the old heron.</source>
        <translation>왜가리 영감을 죽였어요.</translation>
    </message>
    <message>
        <source>%1 was out of the game before turning</source>
        <translation>%1 님은 변하기 전에 탈락했어요</translation>
    </message>
    <message>
        <source>the game ended before %1 turned</source>
        <translation>%1 님이 변하기 전에 게임이 끝났어요</translation>
    </message>
    <message>
        <source>Killed the old turtle.</source>
        <translation>거북 할멈을 죽였어요.</translation>
    </message>
    <message>
        <source>Chose to %1, but %2.</source>
        <translation>%1을(를) 택했지만, %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>Said: %1</source>
        <translation>주장: %1</translation>
    </message>
</context>
<context>
    <name>fowl::RecordText</name>
    <message>
        <source>won %1 of %2</source>
        <translation>%2전 %1승</translation>
    </message>
    <message>
        <source>No finished game yet.</source>
        <translation>아직 끝낸 게임이 없어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s), %1 won</source>
        <translation>
            <numerusform>%n전 %1승</numerusform>
        </translation>
    </message>
    <message>
        <source>Awards: %1</source>
        <translation>받은 상: %1</translation>
    </message>
</context>
<context>
    <name>fowl::RematchDialog</name>
    <message>
        <source>Play again</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>Dealt in</source>
        <translation>같이 해요</translation>
    </message>
    <message>
        <source>Sits out</source>
        <translation>이번엔 쉬어요</translation>
    </message>
    <message>
        <source>%1 left during the last game. Click whoever is back, to deal them in.</source>
        <translation>지난 게임 도중에 나간 사람: %1. 돌아온 사람을 누르면 같이 해요.</translation>
    </message>
</context>
<context>
    <name>fowl::ResultsDialog</name>
    <message>
        <source>The result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>종료</translation>
    </message>
    <message>
        <source>Change the setup</source>
        <translation>설정 바꾸기</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>The pond lies still.</source>
        <translation>연못이 고요해요.</translation>
    </message>
    <message>
        <source>Well played, all %1 of you.</source>
        <translation>%1명 모두 잘했어요.</translation>
    </message>
    <message>
        <source>Well played, %1.</source>
        <translation>%1, 잘했어요.</translation>
    </message>
    <message>
        <source>What really happened</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Copy the highlights</source>
        <translation>명장면 복사하기</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>이겼어요!</translation>
    </message>
    <message>
        <source>You lose.</source>
        <translation>졌어요.</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>다음 사건</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>새 승부</translation>
    </message>
    <message>
        <source>Points after case %1 of %2: %3</source>
        <translation>누적 점수 (%2판 중 %1판): %3</translation>
    </message>
    <message>
        <source>A goose&apos;s win adds 1 point, and any other win 2.</source>
        <translation>거위로 이기면 1점, 다른 역할로 이기면 2점을 받아요.</translation>
    </message>
    <message>
        <source>The match goes to %1!</source>
        <translation>최종 우승: %1!</translation>
    </message>
</context>
<context>
    <name>fowl::RoleLine</name>
    <message>
        <source>New: %1</source>
        <translation>새 역할: %1</translation>
    </message>
</context>
<context>
    <name>fowl::RoleText</name>
    <message>
        <source>Falcon</source>
        <translation>송골매</translation>
    </message>
    <message>
        <source>You win alone when at most one other bird is left.</source>
        <translation>나 말고 한 명 이하만 남으면 혼자 이겨요.</translation>
    </message>
    <message>
        <source>Two deaths in a night tell the table that you are still about. Sometimes it pays to wait.</source>
        <translation>하룻밤에 둘이 죽으면 송골매가 살아 있다는 게 들통나요. 가끔은 참는 게 나아요.</translation>
    </message>
    <message>
        <source>Assassin Duck</source>
        <translation>암살자 오리</translation>
    </message>
    <message>
        <source>Listen for players who give their role away. A sure guess is a free kill.</source>
        <translation>역할을 흘리는 사람을 놓치지 마세요. 확실히 알면 공짜 킬이에요.</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>A detective only catches a bird that killed tonight. When you are suspected, lie low.</source>
        <translation>탐정은 그날 밤 죽인 사람만 잡아내요. 의심받고 있다면 몸을 사리세요.</translation>
    </message>
    <message>
        <source>Detective Goose</source>
        <translation>탐정 거위</translation>
    </message>
    <message>
        <source>Each round you may investigate a living bird, and learn whether it has killed tonight.</source>
        <translation>라운드마다 한 명을 조사해, 그날 밤 누군가를 죽였는지 알 수 있어요.</translation>
    </message>
    <message>
        <source>Mortician Goose</source>
        <translation>장의사 거위</translation>
    </message>
    <message>
        <source>Each round you may examine a dead bird, killed or exiled, and learn its exact role.</source>
        <translation>라운드마다 죽거나 추방된 한 명을 부검해, 정확한 역할을 알 수 있어요.</translation>
    </message>
    <message>
        <source>Goose</source>
        <translation>거위</translation>
    </message>
    <message>
        <source>You have no ability at night. Your weapons are your eyes, your voice and your ballot.</source>
        <translation>밤에 쓸 능력은 없어요. 눈썰미와 말솜씨, 그리고 한 표가 무기예요.</translation>
    </message>
    <message>
        <source>Split votes exile nobody, and that suits the ducks. Agree on one name before you vote.</source>
        <translation>표가 갈리면 아무도 추방되지 않아 오리만 좋아요. 투표 전에 한 명으로 뜻을 모으세요.</translation>
    </message>
    <message>
        <source>Dodo Bird</source>
        <translation>도도새</translation>
    </message>
    <message>
        <source>You win alone, at once, if the table votes you out.</source>
        <translation>투표로 추방당하는 순간 혼자 이겨요.</translation>
    </message>
    <message>
        <source>Act like a duck that is trying to act like a goose. Too much, and they will smell a dodo.</source>
        <translation>거위인 척하는 오리처럼 구세요. 너무 티 내면 도도새인 걸 들켜요.</translation>
    </message>
    <message>
        <source>Geese</source>
        <translation>거위</translation>
    </message>
    <message>
        <source>Ducks</source>
        <translation>오리</translation>
    </message>
    <message>
        <source>A draw: no bird is left.</source>
        <translation>살아남은 새가 없어 무승부!</translation>
    </message>
    <message>
        <source>The geese win!</source>
        <translation>거위의 승리!</translation>
    </message>
    <message>
        <source>The ducks win!</source>
        <translation>오리의 승리!</translation>
    </message>
    <message>
        <source>The %1 wins!</source>
        <translation>%1의 승리!</translation>
    </message>
    <message>
        <source>Ducks are hiding among the geese, and they kill by night.
By day you talk it over and vote one bird out of the pond.
The geese must be rid of every killer before the ducks match them in number.</source>
        <translation>거위 사이에 숨은 오리들이 밤마다 새를 죽여요.
낮에는 토론하고 투표해서 한 마리를 연못에서 추방해요.
거위는 오리와 수가 같아지기 전에 범인을 모두 몰아내야 해요.</translation>
    </message>
    <message>
        <source>Sheriff Goose</source>
        <translation>보안관 거위</translation>
    </message>
    <message>
        <source>A wrong shot costs the geese two birds. Wait until you are sure.</source>
        <translation>잘못 쏘면 거위 둘을 한꺼번에 잃어요. 확실해질 때까지 기다리세요.</translation>
    </message>
    <message>
        <source>Vigilante Goose</source>
        <translation>자경단 거위</translation>
    </message>
    <message>
        <source>Once in the game you may kill a bird at night, at no risk to yourself.</source>
        <translation>한 판에 한 번, 아무 위험 없이 밤에 한 명을 죽일 수 있어요.</translation>
    </message>
    <message>
        <source>A shot that you take to the grave helps nobody. Use it before the end.</source>
        <translation>아끼다 죽으면 소용없어요. 끝나기 전에 쓰세요.</translation>
    </message>
    <message>
        <source>Bodyguard Goose</source>
        <translation>경호원 거위</translation>
    </message>
    <message>
        <source>Canadian Goose</source>
        <translation>캐나다 거위</translation>
    </message>
    <message>
        <source>If you are killed at night, dawn tells everyone who did it.</source>
        <translation>밤에 죽으면, 새벽에 범인이 모두에게 공개돼요.</translation>
    </message>
    <message>
        <source>Spy Duck</source>
        <translation>스파이 오리</translation>
    </message>
    <message>
        <source>When the vote is safe anyway, spend your ballot on a bird that nobody has named.</source>
        <translation>내 표가 없어도 되는 투표라면, 아무도 지목하지 않은 사람에게 던져 보세요.</translation>
    </message>
    <message>
        <source>Professional Duck</source>
        <translation>전문가 오리</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>독수리</translation>
    </message>
    <message>
        <source>Each round you may eat a dead bird. From the next round on, nobody can examine it.</source>
        <translation>라운드마다 시체 하나를 먹을 수 있어요. 먹은 시체는 다음 라운드부터 아무도 부검하지 못해요.</translation>
    </message>
    <message>
        <source>You win alone if you are alive after a vote and have eaten enough.</source>
        <translation>충분히 먹은 뒤 투표까지 살아남으면 혼자 이겨요.</translation>
    </message>
    <message>
        <source>You need time more than anything. Keep both sides alive, and stay out of the way.</source>
        <translation>무엇보다 시간이 필요해요. 양쪽 다 살려 두고 눈에 띄지 마세요.</translation>
    </message>
    <message>
        <source>Pigeon</source>
        <translation>비둘기</translation>
    </message>
    <message>
        <source>You win alone when every other living bird is infected.</source>
        <translation>살아 있는 다른 사람이 모두 감염되면 혼자 이겨요.</translation>
    </message>
    <message>
        <source>Infect those who will last, and vote out the ones you have not reached.</source>
        <translation>오래 살아남을 사람을 감염시키고, 손대지 못한 사람은 투표로 내보내세요.</translation>
    </message>
    <message>
        <source>Avenger Goose</source>
        <translation>복수자 거위</translation>
    </message>
    <message>
        <source>Always have a name ready. If you are not sure of it, go alone.</source>
        <translation>데려갈 이름을 늘 생각해 두세요. 확신이 없으면 혼자 가세요.</translation>
    </message>
    <message>
        <source>Cuckoo</source>
        <translation>뻐꾸기</translation>
    </message>
    <message>
        <source>You win alone if the table exiles your mark while you live.</source>
        <translation>내가 살아 있을 때 표적이 추방되면 혼자 이겨요.</translation>
    </message>
    <message>
        <source>Sow a doubt and let others water it. If you push too hard, they will smell a cuckoo.</source>
        <translation>의심의 씨만 뿌리고 물은 남이 주게 하세요. 너무 몰아붙이면 들켜요.</translation>
    </message>
    <message>
        <source>Doctor Goose</source>
        <translation>의사 거위</translation>
    </message>
    <message>
        <source>A night with no death may mean that you saved a bird, and that bird is probably no duck.</source>
        <translation>아무도 죽지 않았다면 내가 살린 것일 수 있어요. 그 사람은 오리가 아닐 거예요.</translation>
    </message>
    <message>
        <source>Framer Duck</source>
        <translation>누명 오리</translation>
    </message>
    <message>
        <source>Frame the bird that the table suspected most. That is where the detective will look.</source>
        <translation>가장 의심받던 사람에게 누명을 씌우세요. 탐정이 거기부터 볼 거예요.</translation>
    </message>
    <message>
        <source>Lover Goose</source>
        <translation>연인 거위</translation>
    </message>
    <message>
        <source>You know the other lover. When one of you dies, so does the other.</source>
        <translation>다른 연인이 누구인지 알아요. 한쪽이 죽으면 다른 쪽도 죽어요.</translation>
    </message>
    <message>
        <source>You can vouch for each other, but it tells the ducks where one kill makes two.</source>
        <translation>서로 보증할 수 있지만, 한 번에 둘을 잡을 곳을 오리에게 알려 주는 셈이에요.</translation>
    </message>
    <message>
        <source>Mimic Goose</source>
        <translation>흉내쟁이 거위</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>앵무새</translation>
    </message>
    <message>
        <source>Once, at night, you may take the role and the side of a dead bird.</source>
        <translation>밤에 한 번, 죽은 사람의 역할과 팀을 이어받을 수 있어요.</translation>
    </message>
    <message>
        <source>You win with the side that you join, and not before.</source>
        <translation>이어받은 팀이 이기면 함께 이겨요. 그 전에는 이길 수 없어요.</translation>
    </message>
    <message>
        <source>An exiled duck is a sure thing. A bird that was killed at night was probably a goose.</source>
        <translation>추방된 오리는 확실한 패예요. 밤에 죽은 사람은 아마 거위였을 거예요.</translation>
    </message>
    <message>
        <source>Politician Goose</source>
        <translation>정치인 거위</translation>
    </message>
    <message>
        <source>The first time you would be exiled, your card is shown and you stay.</source>
        <translation>처음 추방될 때는 카드를 공개하고 살아남아요.</translation>
    </message>
    <message>
        <source>You can afford to be loud. A vote against you proves that you are a goose.</source>
        <translation>마음껏 나서세요. 표를 받으면 오히려 거위라는 게 증명돼요.</translation>
    </message>
    <message>
        <source>Recruiter Duck</source>
        <translation>포섭 오리</translation>
    </message>
    <message>
        <source>It fails on any other role. A goose that the table trusts makes the best recruit.</source>
        <translation>다른 역할에게는 실패해요. 모두가 믿는 거위를 포섭하는 게 가장 좋아요.</translation>
    </message>
    <message>
        <source>Silencer Duck</source>
        <translation>침묵 오리</translation>
    </message>
    <message>
        <source>A silenced bird looks innocent. Now and then, silence one of your own.</source>
        <translation>침묵당한 사람은 결백해 보여요. 가끔은 동료 오리를 침묵시켜 보세요.</translation>
    </message>
    <message>
        <source>Tracker Goose</source>
        <translation>추적자 거위</translation>
    </message>
    <message>
        <source>Each round you may track a living bird, and learn whether it used an ability on anyone tonight.</source>
        <translation>라운드마다 한 명을 추적해, 그날 밤 누군가에게 능력을 썼는지 알 수 있어요.</translation>
    </message>
    <message>
        <source>Also kills by guessing a role, or dies trying.</source>
        <translation>역할을 맞히면 하나 더 죽이고, 틀리면 죽어요.</translation>
    </message>
    <message>
        <source>Takes a bird with it when it goes.</source>
        <translation>죽거나 추방될 때 한 명을 데려가요.</translation>
    </message>
    <message>
        <source>Dies in place of the bird that it guards.</source>
        <translation>경호하는 사람 대신 죽어요.</translation>
    </message>
    <message>
        <source>Your life is well spent on a bird that knows something and has spoken up.</source>
        <translation>중요한 걸 알고 나선 사람이라면 목숨을 걸 만해요.</translation>
    </message>
    <message>
        <source>If it is killed, dawn names its killer.</source>
        <translation>죽으면 새벽에 범인이 밝혀져요.</translation>
    </message>
    <message>
        <source>You are the bait. Act as if you knew too much, and let them come for you.</source>
        <translation>나는 미끼예요. 뭔가 아는 척해서 범인이 나를 노리게 하세요.</translation>
    </message>
    <message>
        <source>Wins if its mark is voted out.</source>
        <translation>표적이 추방되면 이겨요.</translation>
    </message>
    <message>
        <source>Learns whether a bird has killed yet.</source>
        <translation>고른 사람이 죽인 적이 있는지 알아내요.</translation>
    </message>
    <message>
        <source>Learns whether a bird has killed tonight.</source>
        <translation>고른 사람이 그날 밤 죽였는지 알아내요.</translation>
    </message>
    <message>
        <source>A bird that has not killed may still be a duck that is biding its time.</source>
        <translation>아직 안 죽였다고 나와도 때를 기다리는 오리일 수 있어요.</translation>
    </message>
    <message>
        <source>A harmless bird may be a duck that took the night off.</source>
        <translation>안 죽였다고 나와도 하룻밤 쉰 오리일 수 있어요.</translation>
    </message>
    <message>
        <source>Protects one bird each night.</source>
        <translation>밤마다 한 명을 보호해요.</translation>
    </message>
    <message>
        <source>Wins by being voted out.</source>
        <translation>추방되면 이겨요.</translation>
    </message>
    <message>
        <source>You want to be suspected. If you are killed in the dark, you win nothing.</source>
        <translation>의심을 받아야 해요. 밤에 죽으면 그냥 지는 거예요.</translation>
    </message>
    <message>
        <source>Kills by night, and knows the other ducks.</source>
        <translation>밤마다 한 명을 죽일 수 있고, 동료 오리가 누구인지 알아요.</translation>
    </message>
    <message>
        <source>Kills by night, and passes for a goose by day.</source>
        <translation>밤에는 죽이고, 낮에는 거위인 척해요.</translation>
    </message>
    <message>
        <source>By day, pass for a goose.</source>
        <translation>낮에는 거위인 척하세요.</translation>
    </message>
    <message>
        <source>Talk and vote as a goose would. The quiet ones are suspected first.</source>
        <translation>거위처럼 말하고 투표하세요. 조용한 사람부터 의심받아요.</translation>
    </message>
    <message>
        <source>Kills, and wins among the last two birds.</source>
        <translation>밤마다 한 명을 죽일 수 있고, 마지막 둘에 남으면 이겨요.</translation>
    </message>
    <message>
        <source>Your ballot always counts as a skip.</source>
        <translation>내 표는 늘 기권으로 쳐요.</translation>
    </message>
    <message>
        <source>Also makes a bird look guilty to a detective.</source>
        <translation>누명을 씌워 탐정을 속이기도 해요.</translation>
    </message>
    <message>
        <source>You may also frame a bird, so that a detective takes it for a killer.</source>
        <translation>한 명에게 누명을 씌워, 탐정에게 범인으로 보이게 할 수도 있어요.</translation>
    </message>
    <message>
        <source>Has no ability, only a voice and a vote.</source>
        <translation>능력은 없고, 말과 표로 싸워요.</translation>
    </message>
    <message>
        <source>A pair who know each other, and die together.</source>
        <translation>서로를 아는 한 쌍이고, 함께 죽어요.</translation>
    </message>
    <message>
        <source>The ducks take it for one of their own.</source>
        <translation>오리들이 동료로 착각해요.</translation>
    </message>
    <message>
        <source>Learns the role of a dead bird.</source>
        <translation>죽은 사람의 역할을 알아내요.</translation>
    </message>
    <message>
        <source>If the only bird of a role lies dead, anyone who claims that role is lying.</source>
        <translation>하나뿐인 역할이 이미 죽었다면, 그 역할이라고 나서는 사람은 가짜예요.</translation>
    </message>
    <message>
        <source>Once, takes the role and side of a dead bird.</source>
        <translation>한 번, 죽은 사람의 역할과 팀을 이어받아요.</translation>
    </message>
    <message>
        <source>Wins by infecting every living bird.</source>
        <translation>산 사람을 모두 감염시키면 이겨요.</translation>
    </message>
    <message>
        <source>Survives its first exile.</source>
        <translation>첫 추방에서 살아남아요.</translation>
    </message>
    <message>
        <source>Always looks harmless to a detective.</source>
        <translation>탐정에게 늘 결백해 보여요.</translation>
    </message>
    <message>
        <source>A detective always finds you harmless.</source>
        <translation>탐정이 조사해도 늘 안 죽였다고 나와요.</translation>
    </message>
    <message>
        <source>Once, turns a plain goose into a duck.</source>
        <translation>한 번, 평범한 거위를 오리로 포섭해요.</translation>
    </message>
    <message>
        <source>Once, in place of a kill, you may turn a plain goose into a duck.</source>
        <translation>한 번은 죽이는 대신 평범한 거위를 오리로 만들 수 있어요.</translation>
    </message>
    <message>
        <source>May kill, but dies too if it hits a goose.</source>
        <translation>죽일 수 있지만, 거위를 죽이면 같이 죽어요.</translation>
    </message>
    <message>
        <source>If the one that dies is on the geese&apos;s side, you die too.</source>
        <translation>죽은 사람이 거위 팀이면 나도 죽어요.</translation>
    </message>
    <message>
        <source>Also keeps a bird from speaking and voting.</source>
        <translation>한 명의 말과 투표도 막아요.</translation>
    </message>
    <message>
        <source>Learns the role of a bird that it alone votes for.</source>
        <translation>혼자 투표한 사람의 역할을 알아내요.</translation>
    </message>
    <message>
        <source>Sees where a bird is, whatever the fog.</source>
        <translation>안개와 상관없이 한 명의 위치를 봐요.</translation>
    </message>
    <message>
        <source>Learns whether a bird used an ability tonight.</source>
        <translation>고른 사람이 그날 밤 능력을 썼는지 알아내요.</translation>
    </message>
    <message>
        <source>A bird that went out and claims to be a plain goose is lying.</source>
        <translation>밤에 나갔는데 평범한 거위라고 하면 거짓말이에요.</translation>
    </message>
    <message>
        <source>May kill once in a game.</source>
        <translation>한 판에 한 번 죽일 수 있어요.</translation>
    </message>
    <message>
        <source>Wins by eating enough dead birds.</source>
        <translation>시체를 충분히 먹으면 이겨요.</translation>
    </message>
    <message>
        <source>Each round you may eat a dead bird.</source>
        <translation>라운드마다 시체 하나를 먹을 수 있어요.</translation>
    </message>
    <message>
        <source>You win alone if you are alive at dawn and have eaten enough.</source>
        <translation>충분히 먹고 새벽까지 살아남으면 혼자 이겨요.</translation>
    </message>
    <message>
        <source>The ducks win if the one vote catches no duck.</source>
        <translation>단 한 번의 투표에서 오리가 잡히지 않으면 오리 팀이 이겨요.</translation>
    </message>
    <message>
        <source>The geese win if the one vote catches a duck.</source>
        <translation>단 한 번의 투표에서 오리를 잡으면 거위 팀이 이겨요.</translation>
    </message>
    <message>
        <source>The ducks win once half of the living are ducks.</source>
        <translation>오리 수가 나머지와 같아지면 오리 팀이 이겨요.</translation>
    </message>
    <message>
        <source>The geese win when no duck is left.</source>
        <translation>오리가 모두 사라지면 거위 팀이 이겨요.</translation>
    </message>
    <message>
        <source>The geese win when the falcon is gone.</source>
        <translation>송골매가 사라지면 거위 팀이 이겨요.</translation>
    </message>
    <message>
        <source>The geese win when no duck or falcon is left.</source>
        <translation>오리와 송골매가 모두 사라지면 거위 팀이 이겨요.</translation>
    </message>
    <message>
        <source>Goose team</source>
        <translation>거위 팀</translation>
    </message>
    <message>
        <source>Duck team</source>
        <translation>오리 팀</translation>
    </message>
    <message>
        <source>Plays alone</source>
        <translation>중립</translation>
    </message>
    <message>
        <source>A duck kills the old heron on the first night, and the old turtle on the second. No player dies.</source>
        <translation>오리가 첫날 밤에는 왜가리 영감을, 둘째 밤에는 거북 할멈을 죽여요. 플레이어는 죽지 않아요.</translation>
    </message>
    <message>
        <source>The first night&apos;s victim is the old heron. After that, you may kill a player each night.</source>
        <translation>첫날 밤의 희생자는 왜가리 영감이에요. 둘째 밤부터는 밤마다 한 명을 죽일 수 있어요.</translation>
    </message>
    <message>
        <source>Each night you may kill a player.</source>
        <translation>밤마다 한 명을 죽일 수 있어요.</translation>
    </message>
    <message>
        <source>Twice a game you may also guess a player&apos;s role. If you are right, they die. If not, you do.</source>
        <translation>한 판에 두 번, 역할을 맞혀 암살할 수도 있어요. 틀리면 내가 죽어요.</translation>
    </message>
    <message>
        <source>When you are killed or exiled, you may take one player with you, while everyone watches.</source>
        <translation>죽거나 추방되면, 모두가 보는 앞에서 한 명을 데려갈 수 있어요.</translation>
    </message>
    <message>
        <source>Each night you may guard another player. If they are attacked, you die in their place.</source>
        <translation>밤마다 다른 한 명을 경호할 수 있어요. 그 사람이 공격받으면 내가 대신 죽어요.</translation>
    </message>
    <message>
        <source>You are dealt a goose as your mark. Make them look guilty.</source>
        <translation>거위 한 명이 내 표적이에요. 그 사람을 범인처럼 보이게 하세요.</translation>
    </message>
    <message>
        <source>You are dealt a goose as your mark. If they die any other way than by the vote, you become a plain goose.</source>
        <translation>거위 한 명이 내 표적이에요. 표적이 추방 말고 다른 이유로 죽으면 나는 평범한 거위가 돼요.</translation>
    </message>
    <message>
        <source>Each night you investigate one player, and learn whether they have killed so far in this game.</source>
        <translation>밤마다 한 명을 조사해, 이번 판에서 누군가를 죽인 적이 있는지 알아내요.</translation>
    </message>
    <message>
        <source>Each night you may protect another player, and an attack on them fails. You cannot protect the same one two nights running.</source>
        <translation>밤마다 다른 한 명을 보호해 공격을 막을 수 있어요. 같은 사람을 이틀 연속 보호할 수는 없어요.</translation>
    </message>
    <message>
        <source>You want to be suspected, so lie as clumsily as you dare.</source>
        <translation>의심을 받아야 해요. 적당히 어설프게 거짓말을 하세요.</translation>
    </message>
    <message>
        <source>You can make up a sighting: say that you saw a goose where the tracks lead.</source>
        <translation>목격담을 지어내도 돼요. 발자국이 이어진 곳에서 거위를 봤다고 해 보세요.</translation>
    </message>
    <message>
        <source>Looks for one player each night.</source>
        <translation>밤마다 한 명을 지켜봐요.</translation>
    </message>
    <message>
        <source>Each night you look for one player, and may see where they really are. By day, tell everyone what you saw.</source>
        <translation>밤마다 한 명을 지켜봐요. 안개만 없으면 그 사람의 진짜 위치가 보여요. 낮에는 본 것을 모두에게 말하세요.</translation>
    </message>
    <message>
        <source>Whoever lies about their place has something to hide.</source>
        <translation>장소를 속인 사람은 뭔가 숨기고 있어요.</translation>
    </message>
    <message>
        <source>A pair who know each other to be geese.</source>
        <translation>서로가 거위라는 걸 아는 한 쌍이에요.</translation>
    </message>
    <message>
        <source>You know the other lover, who is surely a goose.</source>
        <translation>다른 연인이 누구인지 알아요. 그 사람은 틀림없이 거위예요.</translation>
    </message>
    <message>
        <source>Believe what your partner saw, and look for somebody else.</source>
        <translation>연인이 본 것은 믿어도 돼요. 나는 다른 사람을 지켜보세요.</translation>
    </message>
    <message>
        <source>The ducks take you for a fellow duck. You do not know who they are.</source>
        <translation>오리들은 나를 동료 오리로 알아요. 나는 누가 오리인지 몰라요.</translation>
    </message>
    <message>
        <source>The ducks will stand by you. Watch who defends you for no reason.</source>
        <translation>오리들은 내 편을 들어 줘요. 이유 없이 감싸는 사람을 눈여겨보세요.</translation>
    </message>
    <message>
        <source>Each night you may infect a player. They notice nothing.</source>
        <translation>밤마다 한 명을 감염시킬 수 있어요. 상대는 알아채지 못해요.</translation>
    </message>
    <message>
        <source>Invite the detective to check on you. You will come out clean.</source>
        <translation>탐정에게 당당히 조사해 보라고 하세요. 결백하다고 나와요.</translation>
    </message>
    <message>
        <source>You may also silence a player: they neither speak nor vote the next day.</source>
        <translation>한 명을 침묵시킬 수도 있어요. 그 사람은 다음 낮에 말도 투표도 못 해요.</translation>
    </message>
    <message>
        <source>If you alone vote for a player, your next card shows their role.</source>
        <translation>나 혼자만 투표한 사람의 역할은 다음 카드에서 알 수 있어요.</translation>
    </message>
    <message>
        <source>Each night you track one player, and always see where they really are. No fog hides them from you.</source>
        <translation>밤마다 한 명을 추적해 진짜 위치를 반드시 알아내요. 안개도 소용없어요.</translation>
    </message>
    <message>
        <source>Follow your suspect. If they lie about their place, you will know.</source>
        <translation>수상한 사람을 따라가세요. 장소를 속이면 바로 알 수 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::RolesSheet</name>
    <message>
        <source>Choose roles</source>
        <translation>역할 고르기</translation>
    </message>
    <message>
        <source>Propose a deck</source>
        <translation>추천 덱으로</translation>
    </message>
    <message>
        <source>You deal by hand: give out roles beside the names.</source>
        <translation>직접 배정 중이에요. 이름 옆에서 역할을 정하세요.</translation>
    </message>
    <message>
        <source>Adding a role gives up the surprise.</source>
        <translation>역할을 더하면 깜짝 덱이 취소돼요.</translation>
    </message>
    <message>
        <source>Plain geese make up the difference.</source>
        <translation>남는 자리는 평범한 거위가 채워요.</translation>
    </message>
</context>
<context>
    <name>fowl::RosterStore</name>
    <message>
        <source>The groups cannot be saved: the disk may be full, or this folder read-only: %1
Your changes last until the program closes.</source>
        <translation>모임을 저장할 수 없어요. 디스크가 가득 찼거나 이 폴더에 쓸 수 없어요: %1
바꾼 내용은 프로그램을 닫을 때까지만 남아요.</translation>
    </message>
</context>
<context>
    <name>fowl::RulesPanel</name>
    <message>
        <source>Dealing</source>
        <translation>역할 배정</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>By hand, for a moderator</source>
        <translation>사회자가 직접</translation>
    </message>
    <message>
        <source>The night</source>
        <translation>밤 진행</translation>
    </message>
    <message>
        <source>Sealed orders</source>
        <translation>비밀 지령</translation>
    </message>
    <message>
        <source>Role order</source>
        <translation>역할 순서</translation>
    </message>
    <message>
        <source>The ducks&apos; kills per night</source>
        <translation>하룻밤 오리 킬 수</translation>
    </message>
    <message>
        <source>Time for discussion</source>
        <translation>토론 시간</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>타이머 끄기</translation>
    </message>
    <message>
        <source> min</source>
        <translation>분</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>투표 방식</translation>
    </message>
    <message>
        <source>Secret ballots</source>
        <translation>비밀 투표</translation>
    </message>
    <message>
        <source>After a vote, show</source>
        <translation>투표 후 공개 범위</translation>
    </message>
    <message>
        <source>What is safe for the deck</source>
        <translation>덱에 맞게 자동</translation>
    </message>
    <message>
        <source>The outcome only</source>
        <translation>결과만</translation>
    </message>
    <message>
        <source>The counts</source>
        <translation>득표수</translation>
    </message>
    <message>
        <source>Who voted for whom</source>
        <translation>누가 누구를 찍었는지</translation>
    </message>
    <message>
        <source>Least time per turn</source>
        <translation>차례당 최소 시간</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>The laptop goes round in seat order and every turn looks the same. No moderator is needed.</source>
        <translation>노트북을 앉은 순서대로 돌리고, 누구의 차례든 똑같아 보여요. 사회자가 필요 없어요.</translation>
    </message>
    <message>
        <source>For a moderator, while the table has its eyes closed. The order of turns gives roles away to anyone who is looking.</source>
        <translation>모두 눈을 감고 사회자가 진행해요. 누가 보고 있으면 차례 순서로 역할이 드러나요.</translation>
    </message>
    <message>
        <source>The laptop goes round once more. Nobody sees another&apos;s ballot.</source>
        <translation>노트북을 한 바퀴 더 돌려요. 남의 표는 볼 수 없어요.</translation>
    </message>
    <message>
        <source>If it is too short, a quick turn can give a goose away.</source>
        <translation>너무 짧으면 금방 끝내는 사람이 거위라는 게 드러날 수 있어요.</translation>
    </message>
    <message>
        <source>The counts, unless the deck has a falcon.</source>
        <translation>득표수를 보여 주되, 송골매가 있는 판에서는 숨겨요.</translation>
    </message>
    <message>
        <source>Reveals the least: who is exiled, and no more.</source>
        <translation>누가 추방됐는지만 알려 주므로 가장 적게 드러나요.</translation>
    </message>
    <message>
        <source>The counts can show that the falcon lives: it always skips.</source>
        <translation>송골매는 늘 기권하므로, 살아 있다는 게 드러날 수 있어요.</translation>
    </message>
    <message>
        <source>Shows who sticks together, and the falcon&apos;s skip by name.</source>
        <translation>누가 한편인지, 누가 늘 기권하는 송골매인지 드러나요.</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>미션</translation>
    </message>
    <message>
        <source>No chores</source>
        <translation>미션 없음</translation>
    </message>
    <message>
        <source>A chore ends each night turn</source>
        <translation>밤 차례마다 미션</translation>
    </message>
    <message>
        <source>Ten seconds of a small game for everyone. The geese&apos;s points fill a hidden bar, and a full bar wins.</source>
        <translation>누구나 10초짜리 미니 게임을 해요. 거위의 점수로 숨은 게이지를 다 채우면 거위가 이겨요.</translation>
    </message>
    <message>
        <source>By pointing</source>
        <translation>지목 투표</translation>
    </message>
    <message>
        <source>The first night</source>
        <translation>첫날 밤</translation>
    </message>
    <message>
        <source>Like any other</source>
        <translation>다른 밤과 같게</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>평화롭게</translation>
    </message>
    <message>
        <source>The dead</source>
        <translation>죽은 새</translation>
    </message>
    <message>
        <source>Are out of the game</source>
        <translation>게임에서 빠지기</translation>
    </message>
    <message>
        <source>Stay as ghosts</source>
        <translation>유령으로 남기</translation>
    </message>
    <message>
        <source>A side can win</source>
        <translation>승리 판정</translation>
    </message>
    <message>
        <source>After a vote</source>
        <translation>투표 뒤에만</translation>
    </message>
    <message>
        <source>At dawn too</source>
        <translation>새벽에도</translation>
    </message>
    <message>
        <source>On a gentle night only the old heron dies, so nobody is out before they speak.</source>
        <translation>평화로운 밤에는 왜가리 영감만 죽어서, 말도 못 해 보고 빠지는 사람이 없어요.</translation>
    </message>
    <message>
        <source>A ghost may talk, and has one ballot for the rest of the game.</source>
        <translation>유령은 말할 수 있고, 게임이 끝날 때까지 쓸 표가 하나 있어요.</translation>
    </message>
    <message>
        <source>A check at dawn spares you a vote that cannot matter.</source>
        <translation>새벽에도 판정하면 의미 없는 투표를 건너뛰어요.</translation>
    </message>
    <message>
        <source>With pointing, everyone sees every ballot.</source>
        <translation>지목 투표에서는 모든 표가 보여요.</translation>
    </message>
    <message>
        <source>One lap, with tracks</source>
        <translation>한 바퀴와 발자국</translation>
    </message>
    <message>
        <source>By pointing, with a runoff</source>
        <translation>지목 투표와 결선</translation>
    </message>
    <message>
        <source>Every bird says where it was, and a killer leaves tracks. Your table gets %1 places, and fog hides a bird %2% of the time.</source>
        <translation>모두가 어디 있었는지 말하고, 범인은 발자국을 남겨요. 지금 인원이면 장소는 %1곳, 안개에 가릴 확률은 %2%예요.</translation>
    </message>
    <message>
        <source>All point at once, which saves a lap. A tie exiles nobody.</source>
        <translation>다 같이 동시에 지목해서 한 바퀴를 아껴요. 동점이면 추방 없이 넘어가요.</translation>
    </message>
    <message>
        <source>All point at once. Birds that tie defend themselves, and you point once more.</source>
        <translation>다 같이 동시에 지목해요. 동점이면 변론을 듣고 한 번 더 지목해요.</translation>
    </message>
    <message>
        <source>Length of the game</source>
        <translation>게임 길이</translation>
    </message>
    <message>
        <source>A short case up to six players</source>
        <translation>여섯 명까지는 짧은 사건</translation>
    </message>
    <message>
        <source>Always a short case</source>
        <translation>언제나 짧은 사건</translation>
    </message>
    <message>
        <source>Always a full game</source>
        <translation>언제나 정식 게임</translation>
    </message>
    <message>
        <source>A short case is two nights and one vote, and no player dies.</source>
        <translation>짧은 사건은 밤 두 번에 투표 한 번으로 끝나고, 플레이어는 죽지 않아요.</translation>
    </message>
    <message>
        <source>A short case needs tracks, a gentle first night and no chores.</source>
        <translation>짧은 사건을 하려면 발자국이 있는 밤과 평화로운 첫날 밤을 켜고, 미션은 꺼야 해요.</translation>
    </message>
</context>
<context>
    <name>fowl::SavedGamesDialog</name>
    <message>
        <source>Saved games</source>
        <translation>저장된 게임</translation>
    </message>
    <message>
        <source>Nothing here yet. Every game is saved as it is played.</source>
        <translation>아직 없어요. 게임은 진행하는 동안 자동으로 저장돼요.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Unfinished, in round %1</source>
        <translation>%1라운드에서 멈춤</translation>
    </message>
    <message>
        <source>Open the recap</source>
        <translation>복기하기</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>이 게임을 완전히 삭제할까요?</translation>
    </message>
    <message>
        <source>%1 cannot be opened</source>
        <translation>열 수 없는 파일: %1</translation>
    </message>
</context>
<context>
    <name>fowl::ScoreDialog</name>
    <message>
        <source>The result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>한 판 더 할까요?</translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>최고 기록!</translation>
    </message>
    <message>
        <source>Number %1 in the best scores.</source>
        <translation>최고 기록 %1위에 올랐어요.</translation>
    </message>
    <message>
        <source>Your name, for the best scores</source>
        <translation>최고 기록에 남길 이름</translation>
    </message>
    <message>
        <source>On to the table</source>
        <translation>순위 보기</translation>
    </message>
</context>
<context>
    <name>fowl::SetupDialog</name>
    <message>
        <source>Set up a game</source>
        <translation>게임 설정</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>세부 규칙</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Back to the players</source>
        <translation>플레이어로 돌아가기</translation>
    </message>
    <message>
        <source>1. Style of play</source>
        <translation>1. 스타일</translation>
    </message>
    <message>
        <source>Back to the styles</source>
        <translation>스타일로 돌아가기</translation>
    </message>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
</context>
<context>
    <name>fowl::SetupMenu</name>
    <message>
        <source>The game begins!!</source>
        <translation>게임 시작!!</translation>
    </message>
    <message>
        <source>The game cannot start!!</source>
        <translation>게임을 시작할 수 없습니다!!</translation>
    </message>
    <message>
        <source>--------------Game setup---------------
1. Add a player
2. Set the ducks&apos; kill limit per round
3. Start the game!
---------------------------------------</source>
        <translation>------------게임 설정 메뉴-------------
1. 플레이어 추가
2. 라운드당 오리 진영 살조 제한 횟수 설정
3. 게임 시작하기!
---------------------------------------</translation>
    </message>
    <message>
        <source>Enter a menu number</source>
        <translation>메뉴 번호를 입력하세요</translation>
    </message>
    <message>
        <source>The menu has entries 1, 2 and 3.</source>
        <translation>메뉴 번호는 1, 2, 3 중 하나입니다.</translation>
    </message>
    <message>
        <source>A game can have at most %1 players.</source>
        <translation>플레이어는 %1명까지 참가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Enter the player&apos;s name</source>
        <translation>플레이어의 이름을 입력해주세요</translation>
    </message>
    <message>
        <source>Enter a role number</source>
        <translation>역할 번호를 입력해주세요</translation>
    </message>
    <message>
        <source>A game can have only one %1.</source>
        <translation>같은 역할을 더 넣을 수 없습니다. 한 판에 하나뿐인 역할: %1</translation>
    </message>
    <message>
        <source>Enter a value</source>
        <translation>값을 입력하세요</translation>
    </message>
    <message>
        <source>The kill limit must be at least 1.</source>
        <translation>살조 제한 횟수는 1 이상이어야 합니다.</translation>
    </message>
</context>
<context>
    <name>fowl::Shelf</name>
    <message>
        <source>A saved file cannot be opened. %1 It is kept as %2</source>
        <translation>저장된 파일을 열 수 없어요. %1 파일은 여기에 그대로 두었어요: %2</translation>
    </message>
</context>
<context>
    <name>fowl::SightingGrid</name>
    <message>
        <source>Hidden by the fog</source>
        <translation>안개에 가려 못 봄</translation>
    </message>
</context>
<context>
    <name>fowl::SimulateCommand</name>
    <message>
        <source>The roles, such as duck=2,detective=1,goose=5.</source>
        <translation>역할 구성. 예: duck=2,detective=1,goose=5</translation>
    </message>
    <message>
        <source>How many games to play. The default is 10000.</source>
        <translation>진행할 게임 수. 기본값은 10000입니다.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. The default is 1.</source>
        <translation>시드가 같으면 결과도 같습니다. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>The ducks&apos; kills per night. The default is 1.</source>
        <translation>하룻밤 오리 살조 횟수. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>How everyone plays. The default is sharp.</source>
        <translation>모두의 실력. 기본값은 sharp입니다.</translation>
    </message>
    <message>
        <source>How the geese play, if not like the rest.</source>
        <translation>거위 진영만 따로 정할 때의 실력.</translation>
    </message>
    <message>
        <source>How the ducks play, if not like the rest.</source>
        <translation>오리 진영만 따로 정할 때의 실력.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all of them.</source>
        <translation>사용할 코어 수. 기본값은 전부입니다.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>결과를 JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Give a deck, such as --deck duck=2,detective=1,goose=5</source>
        <translation>역할 구성을 지정하세요. 예: --deck duck=2,detective=1,goose=5</translation>
    </message>
    <message>
        <source>There is no level %1. Use lottery, casual or sharp.</source>
        <translation>그런 실력은 없습니다: %1. lottery, casual, sharp 중 하나를 쓰세요.</translation>
    </message>
    <message>
        <source>With this deck the game is over before it begins. %1</source>
        <translation>시작하기도 전에 끝나는 구성입니다. %1</translation>
    </message>
    <message>
        <source>A deck holds 1 to %1 cards.</source>
        <translation>카드는 1장부터 %1장까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Games: %1. Shares of wins, with 95% confidence intervals:</source>
        <translation>%1판의 승률과 95% 신뢰 구간:</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>Unfinished after %1 rounds</source>
        <translation>%1라운드까지 끝나지 않음</translation>
    </message>
    <message>
        <source>Play with chores.</source>
        <translation>할 일 규칙을 켭니다.</translation>
    </message>
    <message>
        <source>The house rules. The default is classic.</source>
        <translation>게임 방식. 기본값은 classic이에요.</translation>
    </message>
    <message>
        <source>Play on from an unfinished saved game, in place of a deck.</source>
        <translation>덱 대신, 끝나지 않은 저장 게임을 이어서 돌려요.</translation>
    </message>
    <message>
        <source>Write each game into this folder, as a file that replay reads.</source>
        <translation>각 게임을 replay로 읽을 수 있는 파일로 이 폴더에 저장해요.</translation>
    </message>
    <message>
        <source>A saved game has its own deck and rules, so --from cannot go with --%1.</source>
        <translation>저장 게임에는 덱과 규칙이 들어 있어서 --from과 --%1 옵션은 함께 쓸 수 없어요.</translation>
    </message>
    <message>
        <source>This game is over, so there is nothing to play on.</source>
        <translation>이미 끝난 게임이라 이어서 할 수 없어요.</translation>
    </message>
</context>
<context>
    <name>fowl::SnakeField</name>
    <message>
        <source>Hint (H)</source>
        <translation>힌트 (H)</translation>
    </message>
    <message>
        <source>Undo (Z)</source>
        <translation>무르기 (Z)</translation>
    </message>
    <message>
        <source>Start over (R)</source>
        <translation>처음부터 (R)</translation>
    </message>
    <message>
        <source>New puzzle (N)</source>
        <translation>새 퍼즐 (N)</translation>
    </message>
</context>
<context>
    <name>fowl::SnakeOptions</name>
    <message>
        <source>Trail</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>사다리</translation>
    </message>
    <message>
        <source>5×5</source>
        <translation>5×5</translation>
    </message>
    <message>
        <source>6×6</source>
        <translation>6×6</translation>
    </message>
    <message>
        <source>7×7</source>
        <translation>7×7</translation>
    </message>
    <message>
        <source>8×8</source>
        <translation>8×8</translation>
    </message>
    <message>
        <source>9×9</source>
        <translation>9×9</translation>
    </message>
    <message>
        <source>1 snake</source>
        <translation>1마리</translation>
    </message>
    <message>
        <source>2 snakes</source>
        <translation>2마리</translation>
    </message>
    <message>
        <source>3 snakes</source>
        <translation>3마리</translation>
    </message>
    <message>
        <source>4 snakes</source>
        <translation>4마리</translation>
    </message>
    <message>
        <source>Computer:</source>
        <translation>컴퓨터:</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>연못</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>판 수</translation>
    </message>
    <message>
        <source>One round</source>
        <translation>단판</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>%1선승</translation>
    </message>
</context>
<context>
    <name>fowl::SnakePage</name>
    <message>
        <source>Snake</source>
        <translation>뱀 게임</translation>
    </message>
    <message>
        <source>Fill the whole pond, one cell at a time. Touch the bank or your own body, and the game is over.</source>
        <translation>한 칸씩 움직여 연못을 가득 채우세요. 둑이나 자기 몸에 부딪히면 끝나요.</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or click.</source>
        <translation>방향키나 WASD를 누르거나, 옆 칸을 클릭해서 움직여요.</translation>
    </message>
    <message>
        <source>Fill every cell between the rocks. There is always a way.</source>
        <translation>바위를 피해 모든 칸을 채우세요. 길은 반드시 있어요.</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or drag. Click the body to go back there.</source>
        <translation>방향키나 WASD, 드래그로 움직여요. 몸통을 클릭하면 그 자리로 돌아가요.</translation>
    </message>
    <message>
        <source>Catch fish to grow. Keep clear of the bank and of yourself. Steer with the arrows or WASD.</source>
        <translation>물고기를 먹으면 몸이 길어져요. 둑과 자기 몸을 조심하세요. 방향키나 WASD로 움직여요.</translation>
    </message>
    <message>
        <source>The pond</source>
        <translation>연못</translation>
    </message>
    <message>
        <source>Filled %1 / %2</source>
        <translation>채운 칸 %1 / %2</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>풀면 %1점</translation>
    </message>
    <message>
        <source>Lost? Ask me for a hint.</source>
        <translation>헷갈리면 힌트를 눌러 보세요.</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>길이 %1</translation>
    </message>
    <message>
        <source>Pond filled!</source>
        <translation>다 채웠어요!</translation>
    </message>
    <message>
        <source>No way on!</source>
        <translation>길이 막혔어요!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>쿵!</translation>
    </message>
    <message>
        <source>You filled %1 of %2 cells.</source>
        <translation>%2칸 중 %1칸을 채웠어요.</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>힌트 %1번</translation>
    </message>
    <message>
        <source>Moves taken back: %1</source>
        <translation>무르기 %1번</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>풀었어요!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>무승부!</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Fill a small pond in one go, with no second chances.</source>
        <translation>작은 연못을 한 번에 채워요. 무를 수는 없어요.</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Find the way between the rocks, and climb a ladder of ever larger ponds.</source>
        <translation>바위 사이로 길을 찾으며, 연못이 점점 커지는 사다리를 올라요.</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>아케이드</translation>
    </message>
    <message>
        <source>Race for fish, alone or with up to four snakes: friends, or the computer.</source>
        <translation>물고기를 먼저 잡으세요. 혼자서도, 친구나 컴퓨터와 네 마리까지도 할 수 있어요.</translation>
    </message>
    <message>
        <source>Those still to play: no peeking!</source>
        <translation>아직 안 한 사람은 보면 안 돼요!</translation>
    </message>
    <message>
        <source>The last snake swimming takes the round.</source>
        <translation>끝까지 남은 뱀이 그 판을 이겨요.</translation>
    </message>
    <message>
        <source>Rung %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>Rung %1 climbed!</source>
        <translation>%1단계 통과!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 승리!</translation>
    </message>
</context>
<context>
    <name>fowl::SoloDialog</name>
    <message>
        <source>Play alone</source>
        <translation>혼자 하기</translation>
    </message>
    <message>
        <source>The bots call you</source>
        <translation>봇이 부를 내 이름</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Robin</source>
        <extracomment>What the bots call a lone player who has given no name.</extracomment>
        <translation>로빈</translation>
    </message>
    <message>
        <source>Casebook</source>
        <translation>사건 수첩</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>자유 게임</translation>
    </message>
</context>
<context>
    <name>fowl::StandbyPage</name>
    <message>
        <source>Fowl Play</source>
        <translation>오리무중</translation>
    </message>
</context>
<context>
    <name>fowl::StandingsView</name>
    <message>
        <source>The table</source>
        <translation>순위표</translation>
    </message>
</context>
<context>
    <name>fowl::StatementDialog</name>
    <message>
        <source>Speak to the table</source>
        <translation>모두에게 말하기</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <translation>말하는 사람</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>할 말</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>말하기</translation>
    </message>
    <message>
        <source>Propose a vote</source>
        <translation>투표 제안</translation>
    </message>
    <message>
        <source>Accuse a bird</source>
        <translation>의심하기</translation>
    </message>
    <message>
        <source>Claim a role</source>
        <translation>역할 주장</translation>
    </message>
    <message>
        <source>Clue: it had killed</source>
        <translation>단서: 누군가를 죽임</translation>
    </message>
    <message>
        <source>Clue: it was harmless</source>
        <translation>단서: 아무도 안 죽임</translation>
    </message>
    <message>
        <source>Clue: its role</source>
        <translation>단서: 역할 확인</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Pick what to say, and about whom. Lying is allowed.</source>
        <translation>할 말과 대상을 고르세요. 거짓말을 해도 돼요.</translation>
    </message>
    <message>
        <source>The night of the clue</source>
        <translation>단서를 얻은 밤</translation>
    </message>
    <message>
        <source>Pin it</source>
        <translation>메모하기</translation>
    </message>
    <message>
        <source>Last night</source>
        <translation>지난밤</translation>
    </message>
    <message>
        <source>Night %1</source>
        <translation>%1일째 밤</translation>
    </message>
    <message>
        <source>Clue: it went out</source>
        <translation>단서: 밖에 나갔어요</translation>
    </message>
    <message>
        <source>Clue: it stayed home</source>
        <translation>단서: 집에 있었어요</translation>
    </message>
    <message>
        <source>Vouch for a bird</source>
        <translation>보증하기</translation>
    </message>
    <message>
        <source>Deny a bird&apos;s charge</source>
        <translation>혐의 부인하기</translation>
    </message>
    <message>
        <source>The facts that nobody has used yet</source>
        <translation>아직 아무도 대지 않은 근거</translation>
    </message>
    <message>
        <source>Argue from the facts</source>
        <translation>근거 대기</translation>
    </message>
    <message>
        <source>Click a fact to put it to the table.</source>
        <translation>근거를 누르면 모두에게 말해요.</translation>
    </message>
</context>
<context>
    <name>fowl::StayAwake</name>
    <message>
        <source>A game is being played</source>
        <translation>게임을 하는 중이에요</translation>
    </message>
</context>
<context>
    <name>fowl::StyleCards</name>
    <message>
        <source>%1, your way</source>
        <translation>%1 (우리 식)</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1 (추천)</translation>
    </message>
</context>
<context>
    <name>fowl::Subcommand</name>
    <message>
        <source>Move with w, a, s or d.</source>
        <translation>w, a, s, d로 움직이세요.</translation>
    </message>
    <message>
        <source>Play Snake: fill a 5x5 board, moving with w, a, s and d.</source>
        <translation>뱀게임: w, a, s, d로 움직여 5x5 판을 채웁니다.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>명령:</translation>
    </message>
    <message>
        <source>Each has its own --help. With none, the game is played.</source>
        <translation>명령마다 --help가 있습니다. 명령이 없으면 본 게임을 시작합니다.</translation>
    </message>
    <message>
        <source>Missing argument %1.</source>
        <translation>%1 인수가 빠졌습니다.</translation>
    </message>
    <message>
        <source>This game is not over, and its recap would give roles away.</source>
        <translation>아직 끝나지 않은 게임입니다. 지금 되돌아보면 역할이 드러납니다.</translation>
    </message>
    <message>
        <source>Print the recap of a finished game.</source>
        <translation>끝난 게임을 처음부터 되돌아봅니다.</translation>
    </message>
    <message>
        <source>A game that the desktop edition has saved.</source>
        <translation>데스크톱판이 저장한 게임 파일입니다.</translation>
    </message>
    <message>
        <source>Let bots play a deck many times, and print who won.</source>
        <translation>봇끼리 여러 판을 진행해 승률을 보여 줍니다.</translation>
    </message>
    <message>
        <source>List all roles.</source>
        <translation>모든 역할을 보여 줍니다.</translation>
    </message>
    <message>
        <source>List the decks proposed for a table.</source>
        <translation>인원에 맞는 추천 덱을 보여 줘요.</translation>
    </message>
    <message>
        <source>Print the words that Word Rain would take from a list.</source>
        <translation>타자 연습이 목록에서 가져올 단어를 출력합니다.</translation>
    </message>
    <message>
        <source>A text, CSV or JSON file.</source>
        <translation>텍스트, CSV 또는 JSON 파일.</translation>
    </message>
    <message>
        <source>Print the players&apos; names that the setup would take from a list.</source>
        <translation>게임 설정 화면이 목록에서 가져올 이름을 출력합니다.</translation>
    </message>
</context>
<context>
    <name>fowl::TablePage</name>
    <message>
        <source>See who has won</source>
        <translation>누가 이겼는지 보기</translation>
    </message>
    <message>
        <source>Press “%1” when you are ready.</source>
        <translation>준비되면 “%1” 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠깐만요…</translation>
    </message>
</context>
<context>
    <name>fowl::TalkPanel</name>
    <message>
        <source>What has been said</source>
        <translation>지금까지 나온 말</translation>
    </message>
    <message>
        <source>%1 wants an answer, %2. Press Speak.</source>
        <translation>%2 님, %1 님이 대답을 기다려요. 말하기를 누르세요.</translation>
    </message>
</context>
<context>
    <name>fowl::TalkText</name>
    <message>
        <source>Night %1: %2</source>
        <translation>%1일째 밤: %2</translation>
    </message>
    <message>
        <source>I investigated %1, who had killed!</source>
        <translation>%1 님을 조사했는데, 누군가를 죽였어요!</translation>
    </message>
    <message>
        <source>I investigated %1, who had harmed nobody.</source>
        <translation>%1 님을 조사했는데, 아무도 안 죽였어요.</translation>
    </message>
    <message>
        <source>I suspect %1.</source>
        <translation>%1 님이 수상해요.</translation>
    </message>
    <message>
        <source>Something is off about %1.</source>
        <translation>%1 님, 뭔가 이상해요.</translation>
    </message>
    <message>
        <source>I tracked %1, who had gone out.</source>
        <translation>%1 님을 추적했는데, 밤에 나갔어요.</translation>
    </message>
    <message>
        <source>I tracked %1, who had stayed at home.</source>
        <translation>%1 님을 추적했는데, 집에 있었어요.</translation>
    </message>
    <message>
        <source>I trust %1.</source>
        <translation>저는 %1 님을 믿어요.</translation>
    </message>
    <message>
        <source>That is not true, %1.</source>
        <translation>%1 님, 그건 사실이 아니에요.</translation>
    </message>
    <message>
        <source>That is not true.</source>
        <translation>그건 사실이 아니에요.</translation>
    </message>
    <message>
        <source>Why do you say so, %1?</source>
        <translation>%1 님, 왜 그렇게 생각해요?</translation>
    </message>
    <message>
        <source>What are you, %1?</source>
        <translation>%1 님, 역할이 뭐예요?</translation>
    </message>
    <message>
        <source>I take back my claim.</source>
        <translation>역할 주장은 취소할게요.</translation>
    </message>
    <message>
        <source>Let&apos;s skip this vote.</source>
        <translation>이번엔 기권하죠.</translation>
    </message>
    <message>
        <source>Let&apos;s vote out %1.</source>
        <translation>%1 님을 추방하죠.</translation>
    </message>
    <message>
        <source>My vote goes to %1.</source>
        <translation>저는 %1 님을 찍을게요.</translation>
    </message>
    <message>
        <source>I say we exile %1.</source>
        <translation>%1 님한테 표를 모아요.</translation>
    </message>
    <message>
        <source>Think back to night %1. %2</source>
        <translation>%1일째 밤 얘기예요. %2</translation>
    </message>
    <message>
        <source>I looked for %1, but the fog was too thick.</source>
        <translation>%1 님을 찾아봤는데 안개가 너무 짙었어요.</translation>
    </message>
    <message>
        <source>%1 swore to seeing %2 at %3, and %2 turned out to be no duck.</source>
        <translation>%1 님은 %2 님을 %3에서 봤다고 장담했는데, %2 님은 오리가 아니었어요.</translation>
    </message>
    <message>
        <source>Either %1 or %2 is lying about %3, and I think it is %1.</source>
        <translation>%3 얘기는 %1 님과 %2 님 중 한 명이 거짓말을 하고 있어요. 저는 %1 님이 거짓말한다고 봐요.</translation>
    </message>
    <message>
        <source>This is not the first time that the tracks have led to %1.</source>
        <translation>발자국이 %1 님 쪽으로 이어진 게 이번이 처음이 아니에요.</translation>
    </message>
    <message>
        <source>%1 was at %3, and so was the killer.</source>
        <translation>%1 님은 %3에 있었어요. 범인도 거기 있었고요.</translation>
    </message>
    <message>
        <source>Yes, I was at %3, and I said so. The killer was there too, and is lying.</source>
        <translation>네, 저는 %3에 있었고 그대로 말했어요. 범인도 거기 있었으면서 거짓말하는 거예요.</translation>
    </message>
    <message>
        <source>I am the real %4. %2 is only pretending.</source>
        <translation>진짜 %4은(는) 저예요. %2 님은 흉내만 내는 거예요.</translation>
    </message>
    <message>
        <source>%1 claims to have been at %6, but I saw them at %3, right where the tracks end!</source>
        <translation>%1 님은 %6에 있었다고요? 제가 %3에서 봤어요. 발자국이 끝나는 바로 거기서요!</translation>
    </message>
    <message>
        <source>That&apos;s odd. %1 claims to have been at %6, but I saw them at %3.</source>
        <translation>이상하네요. %1 님은 %6에 있었다는데, 저는 %3에서 봤어요.</translation>
    </message>
    <message>
        <source>Like %2, I saw %1 at %3.</source>
        <translation>%2 님처럼 저도 %3에서 %1 님을 봤어요.</translation>
    </message>
    <message>
        <source>I looked for %1, and found them at %3.</source>
        <translation>%1 님을 찾아봤더니 %3에 있었어요.</translation>
    </message>
    <message>
        <source>We are waiting, %1. What do you say for yourself?</source>
        <translation>%1 님, 다들 기다리고 있어요. 할 말 없어요?</translation>
    </message>
    <message>
        <source>My card is the %4.</source>
        <translation>제 카드는 %4 카드예요.</translation>
    </message>
    <message>
        <source>I saw %1 at %3.</source>
        <translation>%3에서 %1 님을 봤어요.</translation>
    </message>
    <message>
        <source>I have seen the card of %1: %4.</source>
        <translation>%1 님의 카드를 봤는데, %4 카드였어요.</translation>
    </message>
    <message>
        <source>I still suspect %1.</source>
        <translation>여전히 %1 님이 수상해요.</translation>
    </message>
    <message>
        <source>I take back what I said about %1.</source>
        <translation>%1 님에 대해 한 말은 취소할게요.</translation>
    </message>
    <message>
        <source>We all heard it at dawn: %1 killed %2.</source>
        <translation>새벽에 다들 들었잖아요. %1 님이 %2 님을 죽였어요.</translation>
    </message>
    <message>
        <source>We all heard it at dawn: %1 killed me.</source>
        <translation>새벽에 다들 들었잖아요. %1 님이 저를 죽였어요.</translation>
    </message>
    <message>
        <source>%1 reports a killing on night %5, but nobody was killed that night.</source>
        <translation>%1 님은 %5일째 밤에 범인을 잡았다는데, 그날 밤엔 아무도 안 죽었어요.</translation>
    </message>
    <message>
        <source>%1 has told us more than any bird could have found out.</source>
        <translation>%1 님은 어떤 새도 알아낼 수 없는 단서를 내놓았어요.</translation>
    </message>
    <message>
        <source>%1 claims to be the %4, and this deck has none.</source>
        <translation>%1 님은 %4(이)라는데, 이 덱에는 그런 카드가 없어요.</translation>
    </message>
    <message>
        <source>%1 first claimed to be the %4, and now tells another story.</source>
        <translation>%1 님은 처음엔 %4(이)라더니 말을 바꿨어요.</translation>
    </message>
    <message>
        <source>%1 has admitted to being the %4.</source>
        <translation>%1 님은 자기 입으로 %4(이)라고 했어요.</translation>
    </message>
    <message>
        <source>%1 and %2 both claim to be the %4, and I believe %2.</source>
        <translation>%1 님과 %2 님이 둘 다 %4(이)라는데, 저는 %2 님을 믿어요.</translation>
    </message>
    <message>
        <source>%1 cannot be the %4, because that is my card.</source>
        <translation>%1 님이 %4일 리 없어요. 그건 제 카드니까요.</translation>
    </message>
    <message>
        <source>%1 claims to be the %4, but %2 found that card on a body.</source>
        <translation>%1 님은 %4(이)라지만, 그 카드는 %2 님이 부검에서 찾았대요.</translation>
    </message>
    <message>
        <source>%1 claims to be the %4, but I found that card on a body.</source>
        <translation>%1 님은 %4(이)라지만, 그 카드는 제가 부검에서 찾았어요.</translation>
    </message>
    <message>
        <source>I believe %2, who caught %1 killing.</source>
        <translation>저는 %2 님 조사를 믿어요. %1 님이 범인이에요.</translation>
    </message>
    <message>
        <source>I caught %1 killing, and I stand by it.</source>
        <translation>제 조사에서 %1 님이 범인으로 나왔어요. 틀림없어요.</translation>
    </message>
    <message>
        <source>I doubt that %2 killed anyone. I think %1 made it up.</source>
        <translation>%2 님이 누굴 죽였을 것 같진 않아요. %1 님이 지어낸 말 같아요.</translation>
    </message>
    <message>
        <source>I have killed nobody, so don&apos;t trust %1.</source>
        <translation>저는 아무도 안 죽였어요. 그러니 %1 님을 믿으면 안 돼요.</translation>
    </message>
    <message>
        <source>%1 called %2 a killer, and %2 turned out to be no duck.</source>
        <translation>%1 님이 범인이라던 %2 님은 오리가 아니었어요.</translation>
    </message>
    <message>
        <source>%1 called me a killer, and you all saw that I was no duck.</source>
        <translation>%1 님은 저더러 범인이랬죠. 제가 오리가 아닌 건 다들 봤잖아요.</translation>
    </message>
    <message>
        <source>%1 wanted %2 out on day %5, and %2 was no duck.</source>
        <translation>%1 님은 %5일째 낮에 %2 님을 내보내려 했죠. %2 님은 오리가 아니었어요.</translation>
    </message>
    <message>
        <source>Exiling %2 on day %5 only helped the ducks, and %1 was all for it.</source>
        <translation>%5일째 낮에 %2 님을 추방해서 오리 좋은 일만 시켰죠. %1 님이 거기 한몫했고요.</translation>
    </message>
    <message>
        <source>%1 wanted me out on day %5, and I was no duck.</source>
        <translation>%1 님은 %5일째 낮에 오리도 아닌 저를 내보내려 했어요.</translation>
    </message>
    <message>
        <source>%2 was a duck, and %1 would not vote for them on day %5.</source>
        <translation>%2 님은 오리였는데, %1 님은 %5일째 투표에서 그쪽을 안 찍었어요.</translation>
    </message>
    <message>
        <source>When we exiled the duck %2 on day %5, %1 did not help.</source>
        <translation>%5일째 낮에 오리 %2 님을 추방할 때 %1 님은 표를 보태지 않았어요.</translation>
    </message>
    <message>
        <source>%2 suspected %1 on day %5, and was dead by morning.</source>
        <translation>%2 님은 %5일째 낮에 %1 님을 의심하더니 그날 밤에 죽었어요.</translation>
    </message>
    <message>
        <source>I suspected %1 on day %5, and I was dead by morning.</source>
        <translation>저는 %5일째 낮에 %1 님을 의심했다가 그날 밤에 죽었어요.</translation>
    </message>
    <message>
        <source>I believe %2. %1 was at %3, where the tracks end, and hid it.</source>
        <translation>저는 %2 님을 믿어요. %1 님은 발자국이 난 %3에 있었으면서 숨겼어요.</translation>
    </message>
    <message>
        <source>Why would %1 hide being at %3, where %2 saw them? Because the tracks end there.</source>
        <translation>%2 님이 %3에서 봤다는데 %1 님은 왜 숨겼을까요? 발자국이 거기서 끝나니까요.</translation>
    </message>
    <message>
        <source>I saw %1 at %3, where the tracks end, and %1 lied about it.</source>
        <translation>발자국이 끝나는 %3에서 제가 %1 님을 봤어요. 그런데 %1 님은 거짓말을 했죠.</translation>
    </message>
    <message>
        <source>If %2 saw %1 at %3, then that alibi is a lie.</source>
        <translation>%2 님이 %1 님을 %3에서 봤다면, 그 알리바이는 거짓이에요.</translation>
    </message>
    <message>
        <source>I saw %1 at %3, so that alibi is a lie.</source>
        <translation>제가 %1 님을 %3에서 봤으니, 그 알리바이는 거짓이에요.</translation>
    </message>
    <message>
        <source>I was not at %3. %1 made that up to frame me.</source>
        <translation>저는 %3에 없었어요. %1 님이 누명을 씌우려고 지어낸 말이에요.</translation>
    </message>
    <message>
        <source>%1 cannot have seen me at %3, because I was not there. Why lie about it?</source>
        <translation>%1 님이 %3에서 저를 봤을 리 없어요. 거기 없었으니까요. 왜 거짓말을 하죠?</translation>
    </message>
    <message>
        <source>%1 swore to seeing me at %3, and you all saw that I was no duck.</source>
        <translation>%1 님은 저를 %3에서 봤다고 장담했죠. 제가 오리가 아닌 건 다들 봤잖아요.</translation>
    </message>
    <message>
        <source>On more than one night, the tracks have ended where %1 was.</source>
        <translation>발자국이 %1 님 있던 곳에서 끝난 게 한 번이 아니에요.</translation>
    </message>
    <message>
        <source>The killer was at %3, and %1 is the only suspect who claims that place.</source>
        <translation>범인은 %3에 있었어요. 거기 있었다는 새는 %1 님밖에 없고요.</translation>
    </message>
    <message>
        <source>%1 claims to have been at %3, but nobody has backed that up.</source>
        <translation>%1 님은 %3에 있었다지만, 그걸 봤다는 새가 없어요.</translation>
    </message>
    <message>
        <source>I want a witness before I believe that %1 was at %3.</source>
        <translation>%1 님이 %3에 있었다는 말은 증인이 나오기 전엔 못 믿겠어요.</translation>
    </message>
    <message>
        <source>Why %1? %2 saw them at %3, away from the tracks.</source>
        <translation>왜 %1 님이에요? 발자국이 없는 %3에서 %2 님이 봤다잖아요.</translation>
    </message>
    <message>
        <source>Ask %2, who saw me at %3, away from the tracks.</source>
        <translation>%2 님한테 물어보세요. 발자국이 없는 %3에서 저를 봤잖아요.</translation>
    </message>
    <message>
        <source>Last night I was at %3, and the tracks lead somewhere else.</source>
        <translation>저는 지난밤 %3에 있었어요. 발자국은 다른 데로 났잖아요.</translation>
    </message>
    <message>
        <source>Witness or not, I spent last night at %3, away from the tracks.</source>
        <translation>증인이 있든 없든, 저는 지난밤 발자국과 먼 %3에 있었어요.</translation>
    </message>
    <message>
        <source>Look at last night&apos;s tracks. They go nowhere near %3, where I was.</source>
        <translation>지난밤 발자국을 보세요. 제가 있던 %3 근처에도 안 왔어요.</translation>
    </message>
    <message>
        <source>If I were the killer, would I have told you that I was at %3?</source>
        <translation>제가 범인이면 %3에 있었다고 순순히 말했겠어요?</translation>
    </message>
    <message>
        <source>%2 investigated me, and found no killer.</source>
        <translation>%2 님이 저를 조사했는데 범인으로 안 나왔잖아요.</translation>
    </message>
    <message>
        <source>Leave %1 alone. I investigated them, and found no killer.</source>
        <translation>%1 님은 놔두세요. 제 조사에서 범인으로 안 나왔어요.</translation>
    </message>
    <message>
        <source>%1 claims to be the %4, and nobody else does. I believe it.</source>
        <translation>%4(이)라고 나선 건 %1 님뿐이에요. 저는 믿어요.</translation>
    </message>
    <message>
        <source>If I were not the %4, the real one would have spoken up.</source>
        <translation>제가 %4이(가) 아니라면 진짜가 벌써 나섰겠죠.</translation>
    </message>
    <message>
        <source>%1 led us to the duck %2 on day %5. Would a duck do that?</source>
        <translation>%5일째 낮에 오리 %2 님을 먼저 지목한 게 %1 님이에요. 오리라면 그랬을까요?</translation>
    </message>
    <message>
        <source>I led you to the duck %2 on day %5. Would a duck do that?</source>
        <translation>%5일째 낮에 오리 %2 님을 먼저 지목한 게 저예요. 오리라면 그랬겠어요?</translation>
    </message>
    <message>
        <source>Careful: %1 is asking to be exiled, which is just what the %4 wants.</source>
        <translation>조심해요. %1 님은 추방당하려고 저러는 것 같아요. %4이(가) 바라는 게 그거잖아요.</translation>
    </message>
    <message>
        <source>The charge against %1 comes from %2, who has been caught lying.</source>
        <translation>%1 님을 범인이라고 한 %2 님은 거짓말이 들통났어요.</translation>
    </message>
    <message>
        <source>The charge against me comes from %2, who has been caught lying.</source>
        <translation>저를 범인이라고 한 %2 님은 거짓말이 들통났잖아요.</translation>
    </message>
    <message>
        <source>Words alone won&apos;t move me, %1. Show me a fact.</source>
        <translation>말만으로는 안 돼요, %1 님. 근거를 보여 주세요.</translation>
    </message>
    <message>
        <source>Anyone could say that, %1. What can you point to?</source>
        <translation>그런 말은 누구나 해요, %1 님. 근거가 뭐예요?</translation>
    </message>
    <message>
        <source>One wrong exile could lose us the game, and one more night will not. Let&apos;s skip.</source>
        <translation>한 번 잘못 추방하면 질 수 있지만, 하룻밤은 기다려도 돼요. 기권해요.</translation>
    </message>
    <message>
        <source>I saw %1 at %3 myself, and that is where the tracks end.</source>
        <translation>발자국이 끝난 %3에 %1 님이 있는 걸 제가 봤어요.</translation>
    </message>
    <message>
        <source>%1 really was at %3, by the tracks. I saw them there.</source>
        <translation>%1 님은 정말 발자국이 난 %3에 있었어요. 제가 봤어요.</translation>
    </message>
    <message>
        <source>%1 told the truth: I saw them at %3.</source>
        <translation>%1 님 말은 사실이에요. 제가 %3에서 봤어요.</translation>
    </message>
    <message>
        <source>%1 backed %2&apos;s alibi, and %2 was a duck.</source>
        <translation>%1 님은 %2 님의 알리바이를 거들었는데, %2 님은 오리였어요.</translation>
    </message>
    <message>
        <source>The killer was at %3. So was I, and that is why I suspect %1, who was there as well.</source>
        <translation>범인은 %3에 있었어요. 저도 거기 있었으니, 같이 있던 %1 님이 의심스러워요.</translation>
    </message>
    <message>
        <source>None of us admits to being at %3, so the killer lied. Nobody has backed %1&apos;s alibi.</source>
        <translation>%3에 있었다는 새가 없으니 범인은 거짓말을 했어요. %1 님 알리바이에는 증인이 없네요.</translation>
    </message>
    <message>
        <source>A killer can lie, and we have only %1&apos;s word for being at %3.</source>
        <translation>범인은 거짓말을 할 수 있어요. %1 님이 %3에 있었다는 건 본인 말뿐이에요.</translation>
    </message>
    <message>
        <source>Those are not %1&apos;s tracks. I saw them at %3 myself.</source>
        <translation>그 발자국은 %1 님 것이 아니에요. %3에 있는 걸 제가 직접 봤어요.</translation>
    </message>
    <message>
        <source>Why go after %1, when %2 investigated them and found no killer?</source>
        <translation>%2 님 조사에서 범인으로 안 나온 %1 님을 왜 몰아세워요?</translation>
    </message>
    <message>
        <source>After all that has been said, I trust %1 less than the bird I named.</source>
        <translation>얘기를 다 듣고 보니, 아까 지목한 새보다 %1 님이 더 못 미더워요.</translation>
    </message>
    <message>
        <source>Don&apos;t believe %2. The %4 is my card.</source>
        <translation>%2 님 말은 믿지 마세요. %4 카드는 제가 갖고 있어요.</translation>
    </message>
    <message>
        <source>I investigated %1, and caught a killer!</source>
        <translation>%1 님을 조사했더니 범인으로 나왔어요!</translation>
    </message>
    <message>
        <source>I have a bad feeling about %1.</source>
        <translation>%1 님은 왠지 느낌이 안 좋아요.</translation>
    </message>
    <message>
        <source>The tracks ended at %3, and of us all only %1 admits to being there.</source>
        <translation>발자국은 %3에서 끝나는데, 거기 있었다는 건 %1 님뿐이에요.</translation>
    </message>
    <message>
        <source>The tracks led to %3, and %1 was there.</source>
        <translation>발자국이 %3까지 이어져요. %1 님이 거기 있었죠.</translation>
    </message>
    <message>
        <source>Of the birds at %3, where the tracks ended, I trust %1 the least.</source>
        <translation>발자국이 끝난 %3에 있던 새들 중에서는 %1 님이 제일 수상해요.</translation>
    </message>
    <message>
        <source>The tracks led to %3. I was there, and I have an eye on %1, who was there too.</source>
        <translation>발자국이 %3까지 이어졌죠. 저도 거기 있었는데, 같이 있던 %1 님이 눈에 걸려요.</translation>
    </message>
    <message>
        <source>%1 and I were both at %3, where the tracks ended, and I know that it was not me.</source>
        <translation>발자국이 끝난 %3에는 %1 님도 저도 있었어요. 제가 아닌 건 제가 알아요.</translation>
    </message>
    <message>
        <source>I have changed my mind: %1 worries me more.</source>
        <translation>생각이 바뀌었어요. %1 님이 더 마음에 걸려요.</translation>
    </message>
    <message>
        <source>I am dropping that suspicion. Now I suspect %1.</source>
        <translation>그 의심은 접을게요. 이제는 %1 님이 의심스러워요.</translation>
    </message>
</context>
<context>
    <name>fowl::Television</name>
    <message>
        <source>There is a second screen. Show the table on it? The cards stay on this one. You can change this in the menu.</source>
        <translation>화면이 하나 더 연결돼 있어요. 모두가 보는 내용을 그 화면에 띄울까요? 카드는 이 화면에만 나와요. 메뉴에서 언제든 바꿀 수 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::TelevisionWindow</name>
    <message>
        <source>Fowl Play: the table</source>
        <translation>오리무중: 모두의 화면</translation>
    </message>
</context>
<context>
    <name>fowl::TimerPanel</name>
    <message>
        <source>+30 s</source>
        <translation>+30초</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>타이머 끄기</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Next speaker</source>
        <translation>다음 사람</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>끝내기</translation>
    </message>
</context>
<context>
    <name>fowl::TopBar</name>
    <message>
        <source>Log</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Second look: %1</source>
        <translation>카드 다시 봄: %1</translation>
    </message>
    <message>
        <source>Left the game: %1</source>
        <translation>나감: %1</translation>
    </message>
</context>
<context>
    <name>fowl::TournamentPanel</name>
    <message>
        <source>Ready!</source>
        <translation>준비 완료!</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>이번 차례 건너뛰기</translation>
    </message>
    <message>
        <source>Another tournament</source>
        <translation>토너먼트 한 번 더</translation>
    </message>
    <message>
        <source>Choose a mode</source>
        <translation>모드 고르기</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 우승!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>공동 우승: %1</translation>
    </message>
    <message>
        <source>Nobody played</source>
        <translation>아무도 하지 않았어요</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>%2명 중 %1번째</translation>
    </message>
    <message>
        <source>Set the score to beat.</source>
        <translation>첫 기록을 세워 보세요.</translation>
    </message>
    <message>
        <source>To beat: %1, by %2</source>
        <translation>지금 1위: %2, %1</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1점 · %2초</translation>
    </message>
</context>
<context>
    <name>fowl::TrackText</name>
    <message>
        <source>The tracks lead to %1</source>
        <translation>발자국이 %1(으)로 이어져요</translation>
    </message>
    <message>
        <source>The tracks part ways</source>
        <translation>발자국이 여러 곳으로 이어져요</translation>
    </message>
    <message>
        <source>The killer really was at %1. Nobody admits to it, so somebody is lying!</source>
        <translation>범인은 분명히 %1에 있었어요. 그런데 거기 있었다는 사람이 없으니, 누군가 거짓말을 하고 있어요!</translation>
    </message>
    <message>
        <source>The killer really was at %1. Is it %2, or did somebody lie about their place?</source>
        <translation>범인은 분명히 %1에 있었어요. 거기 있었다는 %2 님일까요, 장소를 속인 다른 사람일까요?</translation>
    </message>
    <message>
        <source>The killer really was at %1, but any bird may have lied.</source>
        <translation>범인은 분명히 %1에 있었어요. 하지만 누구든 장소를 속였을 수 있어요.</translation>
    </message>
    <message>
        <source>Killers really were at %1, but any bird may have lied.</source>
        <translation>범인들은 분명히 %1에 있었어요. 하지만 누구든 장소를 속였을 수 있어요.</translation>
    </message>
    <message>
        <source> and </source>
        <comment>between places</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>The killer really was at %1. Is it %2? Or did somebody lie about their place?</source>
        <translation>범인은 분명히 %1에 있었어요. %2 님 중 한 명일까요, 장소를 속인 다른 사람일까요?</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>The killer was at %1 on night 1, and at %2 on night 2.</source>
        <translation>범인은 첫째 밤에는 %1에, 둘째 밤에는 %2에 있었어요.</translation>
    </message>
    <message>
        <source>The killer really was at %1. So was everyone, they say: these tracks rule nobody out.</source>
        <translation>범인은 분명히 %1에 있었어요. 그런데 모두 거기 있었다고 하니, 발자국만으로는 아무도 뺄 수 없어요.</translation>
    </message>
    <message>
        <source>A killer was at %1 on night 1, and the same or another at %2 on night 2.</source>
        <translation>범인은 첫째 밤에는 %1에, 둘째 밤에는 %2에 있었어요. 같은 오리가 아닐 수도 있어요.</translation>
    </message>
</context>
<context>
    <name>fowl::TurnText</name>
    <message>
        <source>Whom else do you look for?</source>
        <translation>또 누구를 지켜볼까요?</translation>
    </message>
    <message>
        <source>Dawn says whether you have the frog or the fish. Only you know what it means.</source>
        <translation>내 징표가 개구리인지 물고기인지 새벽에 알려 줘요. 그 뜻은 나만 알아요.</translation>
    </message>
    <message>
        <source>Remember it, and keep a straight face.</source>
        <translation>잘 기억해 두고, 표정 관리하세요.</translation>
    </message>
    <message>
        <source>If you are asked whom you saw, “the fog hid them” is always safe to say.</source>
        <translation>누구를 봤냐고 물으면, “안개 때문에 못 봤어요”가 언제나 안전한 대답이에요.</translation>
    </message>
    <message>
        <source>Tonight you kill the old heron, and a detective can catch you.</source>
        <translation>오늘 밤에는 왜가리 영감을 죽여요. 탐정에게 들킬 수 있어요.</translation>
    </message>
    <message>
        <source>Tonight you kill the old heron.</source>
        <translation>오늘 밤에는 왜가리 영감을 죽여요.</translation>
    </message>
    <message>
        <source>It happens once everyone has had their turn.</source>
        <translation>모두의 차례가 끝난 뒤에 실행돼요.</translation>
    </message>
    <message>
        <source>Unless a framer has fooled you.</source>
        <translation>누명 오리에게 속은 게 아니라면요.</translation>
    </message>
    <message>
        <source>A professional duck always looks harmless.</source>
        <translation>전문가 오리는 늘 결백해 보여요.</translation>
    </message>
    <message>
        <source>Frog: %1
Fish: %2</source>
        <translation>개구리: %1
물고기: %2</translation>
    </message>
    <message>
        <source>Tonight your sign means nothing.</source>
        <translation>오늘 밤 내 징표는 아무 뜻도 없어요.</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>팁</translation>
    </message>
    <message>
        <source>Your mark</source>
        <translation>내 표적</translation>
    </message>
    <message>
        <source>Your partner</source>
        <translation>나의 연인</translation>
    </message>
    <message>
        <source>The deck has a mimic, so one of these may be a goose.</source>
        <translation>덱에 흉내쟁이가 있어서, 이 중에 거위가 섞여 있을 수 있어요.</translation>
    </message>
    <message>
        <source>out of the game</source>
        <translation>탈락</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>내가 아는 것</translation>
    </message>
    <message>
        <source>You began as the %1.</source>
        <translation>처음 받은 역할: %1</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>%1라운드 · %2</translation>
    </message>
    <message>
        <source>You were at %1.</source>
        <translation>나는 %1에 있었어요.</translation>
    </message>
    <message>
        <source>You were at %1, but said %2.</source>
        <translation>나는 %1에 있었지만 %2에 있었다고 말했어요.</translation>
    </message>
    <message>
        <source>Guess their role too. That does nothing, but it hides the assassin.</source>
        <translation>역할도 하나 찍으세요. 효과는 없지만, 다 같이 골라야 암살자가 티가 안 나요.</translation>
    </message>
    <message>
        <source>You get a second look, but now the fog spoils %1%.</source>
        <translation>한 명 더 지켜볼 수 있어요. 이번에는 %1% 확률로 안개에 가려요.</translation>
    </message>
    <message>
        <source>This is the last night, so a frame comes too late. Pick whom you like.</source>
        <translation>마지막 밤이라 누명을 씌우기엔 늦었어요. 아무나 고르세요.</translation>
    </message>
    <message>
        <source>You are alone, so the truth makes you the only suspect.</source>
        <translation>여기엔 나뿐이라, 사실대로 말하면 유일한 용의자가 돼요.</translation>
    </message>
    <message>
        <source>A lie clears you, unless someone saw you.</source>
        <translation>거짓말을 하면 의심을 피하지만, 나를 본 사람이 있으면 들켜요.</translation>
    </message>
    <message>
        <source>Chance put you here, and only you know it. Everyone hears your answer at dawn, so tell the truth: a goose caught in a lie looks like the killer.</source>
        <translation>내 위치는 무작위로 정해졌고, 나만 알아요. 대답은 새벽에 모두에게 공개되니 사실대로 말하세요. 거짓말을 들키면 범인으로 몰려요.</translation>
    </message>
    <message>
        <source>Your fellow duck %1 killed the old heron.</source>
        <translation>왜가리 영감은 동료 %1 님이 죽였어요.</translation>
    </message>
    <message>
        <source>Your fellow duck %1 killed the old turtle.</source>
        <translation>거북 할멈은 동료 %1 님이 죽였어요.</translation>
    </message>
    <message>
        <source>If you kill, tracks will lead to %1, where you are alone.</source>
        <translation>죽이면 발자국이 내가 있는 %1(으)로 이어져요. 그곳에는 나뿐이에요.</translation>
    </message>
    <message numerus="yes">
        <source>If you kill, tracks will lead to %1, where you are with %n other(s).</source>
        <translation>
            <numerusform>죽이면 발자국이 내가 있는 %1(으)로 이어져요. 그곳에는 나 말고 %n명이 더 있어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is better hidden, with %n other(s). To leave the kill to them, pick nobody.</source>
        <translation>
            <numerusform>%1 님은 %n명 틈에 더 잘 숨어 있어요. 맡기려면 ‘안 고르기’를 누르세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A fellow duck has already chosen tonight&apos;s victim.</source>
        <translation>오늘 밤 희생자는 동료 오리가 이미 정했어요.</translation>
    </message>
    <message>
        <source>This is certain, so remember it. At dawn, see whether they say the same.</source>
        <translation>틀림없는 사실이니 기억해 두세요. 새벽에 같은 곳을 말하는지 보세요.</translation>
    </message>
    <message>
        <source>Others may have had more luck. By day, say whom you tried, and ask who saw you.</source>
        <translation>다른 사람은 봤을 수도 있어요. 낮에 누구를 지켜봤는지 말하고, 나를 본 사람이 있는지 물어보세요.</translation>
    </message>
    <message>
        <source>What you do</source>
        <translation>내가 할 일</translation>
    </message>
    <message>
        <source>How you win</source>
        <translation>승리 조건</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>표적</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>동료</translation>
    </message>
    <message>
        <source>Your fellow duck</source>
        <translation>동료 오리</translation>
    </message>
    <message>
        <source>Your fellow ducks</source>
        <translation>동료 오리</translation>
    </message>
    <message>
        <source>Duck?</source>
        <translation>오리?</translation>
    </message>
    <message numerus="yes">
        <source>%n of these is/are really a duck</source>
        <translation>
            <numerusform>이 중 %n마리는 사실 오리예요</numerusform>
        </translation>
    </message>
    <message>
        <source>One of these is a killer</source>
        <translation>이 중 하나는 범인이에요</translation>
    </message>
    <message>
        <source>Where will you say you were?</source>
        <translation>어디 있었다고 할까요?</translation>
    </message>
    <message>
        <source>You are at %1, and your tracks will lead there.</source>
        <translation>나는 %1에 있고, 발자국도 그곳으로 이어져요.</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) are there too, and the truth makes you a suspect.</source>
        <translation>
            <numerusform>그곳에는 %n명이 더 있고, 사실대로 말하면 나도 용의자가 돼요.</numerusform>
        </translation>
    </message>
    <message>
        <source>You killed the old heron!</source>
        <translation>내가 왜가리 영감을 죽였어요!</translation>
    </message>
    <message>
        <source>You killed the old turtle!</source>
        <translation>내가 거북 할멈을 죽였어요!</translation>
    </message>
    <message>
        <source>Your role&apos;s own ability begins tomorrow night.</source>
        <translation>내 역할의 특수 능력은 내일 밤부터 쓸 수 있어요.</translation>
    </message>
    <message>
        <source>You leave no tracks, though the killer&apos;s may lead to your place. Whoever saw you can expose a lie.</source>
        <translation>나는 발자국을 남기지 않지만, 범인의 발자국이 내 장소로 이어질 수는 있어요. 거짓말은 나를 본 사람에게 들킬 수 있어요.</translation>
    </message>
    <message>
        <source>Tonight only the old heron dies, so look for someone. From tomorrow you may kill instead.</source>
        <translation>오늘 밤에는 왜가리 영감만 죽으니 한 명을 지켜보세요. 내일부터는 지켜보는 대신 죽일 수 있어요.</translation>
    </message>
    <message>
        <source>alone at their place</source>
        <translation>그 장소에 혼자 있음</translation>
    </message>
    <message numerus="yes">
        <source>shares their place with %n other(s)</source>
        <translation>
            <numerusform>같은 장소에 %n명이 더 있음</numerusform>
        </translation>
    </message>
    <message>
        <source>has chosen to %1</source>
        <translation>오늘 밤 선택은 %1</translation>
    </message>
    <message>
        <source>In this game, you have no ally among these</source>
        <translation>이번 판에는 이 중에 내 편이 없어요</translation>
    </message>
    <message>
        <source>has picked nobody</source>
        <translation>아무도 안 골랐음</translation>
    </message>
</context>
<context>
    <name>fowl::VerdictPage</name>
    <message>
        <source>A bird is exiled only if it alone has the most votes.</source>
        <translation>단독으로 최다 득표한 새만 추방돼요.</translation>
    </message>
    <message>
        <source>The ballots are in…</source>
        <translation>개표 중…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Duck or not?</source>
        <translation>오리일까요, 아닐까요?</translation>
    </message>
    <message>
        <source>As a ghost, %1 may still talk, and vote once more.</source>
        <translation>%1은(는) 유령이 되어 계속 말할 수 있고, 투표도 한 번 더 할 수 있어요.</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) skipped.</source>
        <translation>
            <numerusform>%n명이 기권했어요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::VolumeMenu</name>
    <message>
        <source>Mute</source>
        <translation>음소거</translation>
    </message>
    <message>
        <source>Quiet</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Loud</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Volume: %1</source>
        <translation>음량: %1</translation>
    </message>
</context>
<context>
    <name>fowl::VoterList</name>
    <message>
        <source>%1 (ghost)</source>
        <translation>%1 (유령)</translation>
    </message>
</context>
<context>
    <name>fowl::WordReader</name>
    <message>
        <source>The input has a word of over 1 KB.</source>
        <translation>입력에 1KB가 넘는 단어가 있습니다.</translation>
    </message>
    <message>
        <source>The input ended before the game did.</source>
        <translation>게임이 끝나기 전에 입력이 끝났습니다.</translation>
    </message>
    <message>
        <source>The input is not UTF-8. Korean Windows saves text as CP949: save the file again as UTF-8.</source>
        <translation>입력이 UTF-8이 아닙니다. 한국어 Windows는 CP949로 저장하니, 파일을 UTF-8로 다시 저장하세요.</translation>
    </message>
</context>
<context>
    <name>fowl::snake::ArenaView</name>
    <message>
        <source>%1 takes round %2</source>
        <translation>%2번째 판은 %1 승리</translation>
    </message>
    <message>
        <source>Round %1 is a draw</source>
        <translation>%1번째 판은 무승부</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>컴퓨터</translation>
    </message>
</context>
<context>
    <name>fowl::snake::PuzzleBoard</name>
    <message>
        <source>No way on. Take a move back.</source>
        <translation>길이 막혔어요. 한 칸 물러 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>The board can no longer be filled. Take back %n move(s).</source>
        <translation>
            <numerusform>이대로는 다 채울 수 없어요. %n칸 되돌아가세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>위로 가세요.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <translation>오른쪽으로 가세요.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>아래로 가세요.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>왼쪽으로 가세요.</translation>
    </message>
</context>
<context>
    <name>fowl::snake::SnakeWords</name>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Open water</source>
        <translation>탁 트인 연못</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>Stepping stones</source>
        <translation>징검다리</translation>
    </message>
    <message>
        <source>Coves</source>
        <translation>물굽이</translation>
    </message>
    <message>
        <source>Canals</source>
        <translation>물길</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>네거리</translation>
    </message>
    <message>
        <source>Twin lakes</source>
        <translation>쌍둥이 호수</translation>
    </message>
    <message>
        <source>Fort</source>
        <translation>요새</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>갈대밭</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>소용돌이</translation>
    </message>
    <message>
        <source>Jetties</source>
        <translation>나루터</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>모래시계</translation>
    </message>
    <message>
        <source>Beaver dam</source>
        <translation>비버 둑</translation>
    </message>
</context>
</TS>
