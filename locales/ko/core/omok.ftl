## Rules

no-board = 판을 찾지 못했습니다. 19칸씩 19줄처럼 0, 1, 2로 된 정사각형이 필요합니다.
board-character = 0, 1, 2만 쓸 수 있습니다. 입력된 글자: "{ $found }"
bad-point = h8처럼 a1부터 v22까지의 좌표여야 합니다. 입력된 값: "{ $found }"
off-board = { $point } 자리는 { $size }×{ $size } 판 밖입니다.
occupied = { $point } 자리에는 이미 돌이 있습니다.
bad-move = { $move }번째 수를 읽을 수 없습니다: "{ $found }"
move-off-board = { $move }수: { $point } 자리는 { $size }×{ $size } 판 밖입니다.
move-occupied = { $move }수: { $point } 자리에는 이미 돌이 있습니다.
too-many-moves = 기보는 { $max }수까지만 읽을 수 있습니다.
no-game = 수도 판도 찾지 못했습니다. 기보 파일, 글자로 그린 판, 또는 h8 i9 j10 같은 수순을 넣어 주세요.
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
sgf-half-character = 이곳의 글이 { $encoding } 글자의 반쪽에서 끊겨 닫는 대괄호까지 글자로 읽혔습니다. 그 글자를 지우고 ]를 넣어 주세요.
sgf-unknown-move = { $found } 속성에 수가 들어 있는 것 같지만 모르는 속성이어서 기보를 확실하게 읽을 수 없습니다.
binary-file = 이 파일은 그림이나 압축 파일, 프로그램이며 기보가 아닙니다.
damaged-xml = XML이 이곳에서 손상되었거나 잘렸습니다.
diagram-character = 그림에는 ●, ○, X, O, 점처럼 돌이나 빈 자리만 올 수 있는데 "{ $found }"{ PARTICLE($found, "이/가") } 있습니다.
move-count = 이 숫자대로라면 { $expected }수여야 하는데 파일에는 { $found }수가 있습니다.
move-number = { $move }번째 수 앞에 번호 { $found }{ PARTICLE($found, "이/가") } 있습니다. 수가 빠졌거나 더 들어갔습니다.
one-color = 이 수들이 한 색의 돌만 적은 것인지 알 수 없습니다. 흑과 백의 수를 둔 순서대로 적거나, 앞의 색 이름을 지워 주세요.
doubtful-break = 빈 줄 뒤의 수들이 같은 대국인지 다른 대국인지 알 수 없습니다. 같은 대국이면 빈 줄을 지우고, 다른 대국이면 앞에 "2국"이라고 적어 주세요.
doubtful-alternative = 이 수가 다음 수인지, 앞의 수 대신 둘 수 있는 수인지 알 수 없습니다. 대신 두는 수는 괄호에 넣어 주세요.
stray-move = 기보는 하나여야 하는데 옆에 있는 "{ $found }"도 수처럼 보입니다. 둘 중 하나를 지워 주세요.
unclosed-record = 여기서 시작한 기보에 닫는 중괄호가 없습니다.
unknown-rule = 렌주룰, 자유룰, 일반룰 같은 규칙 이름이 와야 하는데 "{ $found }"{ PARTICLE($found, "이/가") } 있습니다.
move-color = { $move }번째 수의 색이 맞지 않습니다. 흑부터 번갈아 두어야 합니다.
damaged-lib = RenLib 파일이 { $byte }바이트 위치에서 손상되었거나 잘렸습니다.
newer-lib = RenLib 파일은 3.4 버전까지 읽을 수 있습니다. 이 파일의 버전: { $found }
proof-line = 증명 파일의 이 줄은 "{ $form }" 꼴이어야 합니다. 읽은 내용: "{ $found }"
newer-proof = 버전 1의 증명 파일만 열 수 있습니다. 이 파일의 버전: "{ $found }". 새 릴리스에서는 열릴 수 있습니다.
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
unencodable = 일부 글자가 { $encoding }에 없어 숫자로 적었습니다. { $other }에는 모두 있습니다.

## Collections

file-too-large = 파일은 { $max } MiB까지 읽을 수 있습니다.
collection-full = 기보 모음에는 { $games }판, { $moves }수까지 담을 수 있는데, 이 파일들을 더하면 한도를 넘습니다.
damaged-collection = 저장된 기보 모음이 손상되었습니다. 모음을 비우고 파일을 다시 추가해 주세요.
newer-collection = 저장된 기보 모음은 더 새로운 버전의 star-omok에서 만든 것입니다.

## Pictures

picture-too-large = 사진은 { $max }백만 화소까지 읽을 수 있는데, 이 사진은 { $width }×{ $height }입니다.
scan-no-board = 이 사진에서 오목판을 찾지 못했습니다.
scan-placement = 사진만으로는 판의 크기나 판의 어느 부분인지가 확실하지 않습니다. 둘 다 확인해 주세요.
scan-no-stones = 판은 찾았지만 돌은 찾지 못했습니다.
scan-count = 번갈아 두었다고 보기에는 한쪽 돌이 더 많습니다.
scan-numbers = 돌의 번호를 수순으로 읽지 못해 돌의 배치만 가져옵니다.
scan-several-boards = 사진에 판이 여러 개 있어 가장 큰 판을 읽었습니다. 다른 판을 읽으려면 사진을 잘라 주세요.
