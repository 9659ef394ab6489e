## Rules

no-board = 판을 찾지 못했습니다. 19칸씩 19줄처럼 0, 1, 2로 된 정사각형이 필요합니다.
board-character = 0, 1, 2만 쓸 수 있습니다. 입력된 글자: "{ $found }"
bad-point = h8처럼 a1부터 v22까지의 좌표여야 합니다. 입력된 값: "{ $found }"
off-board = { $point } 자리는 { $size }×{ $size } 판 밖입니다.
occupied = { $point } 자리에는 이미 돌이 있습니다.
bad-move = { $move }수를 읽을 수 없습니다: "{ $found }"
move-off-board = { $move }수: { $point } 자리는 { $size }×{ $size } 판 밖입니다.
move-occupied = { $move }수: { $point } 자리에는 이미 돌이 있습니다.
too-many-moves = 기보는 { $max }수까지만 읽을 수 있습니다.
no-game = 기보를 찾지 못했습니다. SGF, .lib, .pos, .psq 파일이나 h8 i9 j10 같은 수순이 필요합니다.
board-size = 판은 5×5부터 22×22까지의 정사각형이어야 합니다. 적힌 크기: "{ $found }"
sgf-unclosed = 여기서 연 괄호가 닫히지 않았습니다.
sgf-setup = 대국 도중에 돌을 배치하거나 없애는 기보는 읽을 수 없습니다.
untried-threes = 4만 살펴보았습니다. vct와 full-vct는 3과 조용한 위협도 살펴봅니다.
untried-threats = 4와 3만 살펴보았습니다. full-vct는 4의 연속으로 이기겠다고 위협하는 조용한 수도 살펴봅니다.
untried-quiet = 위협하는 수만 살펴보았습니다. any는 정해진 수 안에서 모든 수를 살펴봅니다.
both-win = 흑과 백 모두 오목이 있습니다. 채점 데이터에는 나오지 않는 판입니다.
several-fives = 한쪽에 오목이 둘 이상 있습니다. 채점 데이터에는 나오지 않는 판입니다.
not-judge-size = { $size }×{ $size } 판입니다. 채점 데이터는 항상 19×19입니다.
foul-overline = { $point } 자리는 장목 금수입니다. 여섯 개 이상이 이어집니다.
foul-double-four = { $point } 자리는 사사 금수입니다. 4가 동시에 둘 생깁니다.
foul-double-three = { $point } 자리는 삼삼 금수입니다. 열린 3이 동시에 둘 생깁니다.
five-beats-foul = { $point } 자리는 둘 수 있습니다. 오목이 완성되면 금수보다 승리가 우선합니다.
three-blocked = { $point } 자리는 둘 수 있습니다. 점선의 3은 상대 돌에 막혀 열린 4가 될 수 없습니다.
three-at-edge = { $point } 자리는 둘 수 있습니다. 점선의 3은 판 끝에 막혀 열린 4가 될 수 없습니다.
three-overline = { $point } 자리는 둘 수 있습니다. 점선의 3은 늘리면 장목이 되는 거짓 3입니다.
three-forbidden = { $point } 자리는 둘 수 있습니다. 점선의 3을 열린 4로 만들 { $key } 자리가 금수이기 때문입니다.
three-makes-five = { $point } 자리는 둘 수 있습니다. 점선의 3을 열린 4로 만들 { $key } 자리는 오목이 되기 때문입니다.

## Records

doubtful-title = 이 줄의 "{ $found }" 부분이 수인지 제목인지 알 수 없습니다. 제목을 지워 주세요.
sgf-stray = 괄호 안에 B[hh] 같은 속성이 와야 합니다. 적힌 내용: "{ $found }"
bad-property = 속성 이름은 대문자여야 하고, 수나 해설, 배치 돌의 이름은 쓸 수 없습니다. 적힌 이름: "{ $found }"
damaged-lib = RenLib 파일이 { $byte }바이트 위치에서 손상되었거나 잘렸습니다.
newer-lib = RenLib 파일은 3.4 버전까지 읽을 수 있습니다. 이 파일의 버전: { $found }
lib-size = RenLib 형식은 15×15 판만 담을 수 있습니다. 이 기보는 { $size }×{ $size }입니다.
unknown-encoding = 인코딩은 UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1251 같은 이름이어야 합니다. 입력된 값: "{ $found }"
tree-too-large = 변화도를 합쳐 { $max }수까지, 표시와 속성도 같은 개수까지만 읽을 수 있습니다.
too-large-to-write = { $format } 형식으로는 { $size }MiB가 되는데, { $max }MiB가 넘는 기보는 다시 열 수 없습니다. 다른 형식을 골라 주세요. lib가 가장 작습니다.
no-such-node = 기보에 그런 수가 없습니다.
garbled = 일부 글자가 { $encoding } 인코딩에 맞지 않아 깨졌습니다. 파일의 인코딩을 골라 주세요.
assumed-rule = 기보에 규칙이 없어 { $rule } 규칙으로 판정했습니다. { $others } 규칙에서는 결과가 다릅니다.
assumed-size = 기보에 판 크기가 없어 { $size }×{ $size } 판으로 판정했습니다. 더 큰 판에서는 결과가 다릅니다.
main-line-only = 이 형식은 수순 하나만 담습니다. 변화도와 해설, 표시는 빠집니다.
setup-as-moves = 이 형식에는 배치 돌이 없어 차례로 둔 수로 적었습니다.
psq-pass = Piskvork 프로그램은 패스를 읽지 못합니다.
left-out = RenLib 형식에 담을 수 없는 SGF 속성은 빠집니다: { $names }
lib-rule = RenLib 파일에는 규칙이 저장되지 않습니다. 다시 열 때 규칙을 골라 주세요.
unencodable = { $encoding } 인코딩에 없는 글자는 숫자 코드로 적었습니다.
