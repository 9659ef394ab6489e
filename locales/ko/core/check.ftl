## Verdicts

passed = 맞았습니다! 테스트 { $total }개를 모두 통과했습니다.
passed-with-warning = 테스트 { $total }개를 모두 통과했지만 주의할 점이 있습니다.
passed-samples = 예제는 모두 맞았습니다. 아직 채점 결과는 아닙니다.
passed-own = 이 입력에서는 맞았습니다.
unfair-input = 채점에 나오지 않는 입력이라서 맞고 틀림을 가리지 않습니다.
failed-case = { $fault }: 테스트 { $total }개 중 { $passed }개를 통과한 뒤 실패했습니다.
failed-sample = { $fault }: 예제에서 실패했습니다.
failed-own = { $fault }: 이 입력에서 실패했습니다.
right-elsewhere = { $other }에서는 정답입니다. 다만 지금 고른 채점 기준은 { $judge }입니다.
written-for = { $other } 형식으로 쓴 코드입니다. 지금 고른 채점 기준은 { $judge }입니다.
wrong-answer = 틀렸습니다
time-limit = 시간 초과({ $seconds }초)
crash = 런타임 에러
output-limit = 출력 초과({ $kilobytes } KiB)
memory-limit = 메모리 초과({ $megabytes } MB)
compile-error = 컴파일 에러입니다.
syntax-error = 문법 오류가 있어 실행하지 못했습니다.
too-deep-to-judge = 채점하지 못했습니다. 재귀가 브라우저가 허용하는 깊이를 넘습니다.
not-in-library = 채점하지 못했습니다. 이 페이지의 Java 라이브러리에 없는 이름입니다.
unsupported = 채점하지 못했습니다. 코드의 잘못이 아니라 이 페이지의 한계입니다.
slowest = 가장 오래 걸린 실행은 { $taken }초입니다(제한 { $limit }초).
still-running = 이 입력에서는 제한 시간이 다 되어도 끝나지 않았습니다.

## Headings

smallest-input = 가장 작은 반례
slow-input = 시간이 오래 걸리는 입력
input = 입력
as-text = 입력 텍스트
expected = 정답
your-output = 내 출력
your-errors = 표준 오류 출력
nothing = (없음)
testing = 채점 중
shrinking = 반례를 줄이는 중
diagnosing = 원인을 찾는 중
inspecting = 인덱스를 살피는 중

## Judges

baekjoon-star = 백준 3967번
baekjoon-omok = 백준 2615번
poj = POJ 1970번
codetree = 코드트리 오목
ascode = ascode 1174번
for-baekjoon = 백준처럼 판 하나를 읽고 오목의 가장 왼쪽 돌을 출력합니다.
for-poj = POJ처럼 판의 개수를 먼저 읽습니다.
for-codetree = 코드트리처럼 오목의 가운데 돌을 출력합니다. 백준에서는 가장 왼쪽 돌을 출력해야 합니다.
for-ascode = ascode처럼 판의 개수를 먼저 읽고 결과를 문장으로 출력합니다.
one-board-only = 첫 번째 판만 답하고 끝납니다. 모든 판의 답을 출력해야 합니다.
stale-board = 이 중 어느 판을 빼도 맞습니다. 앞 판에서 쓴 값이 다음 판까지 남아 있습니다.

## Output

no-output = 프로그램이 아무것도 출력하지 않았습니다.
wrong-layout = 답은 맞지만 띄어쓰기나 줄 바꿈이 출력 형식과 다릅니다.
extra-output = 정답 뒤에 불필요한 내용이 더 출력됩니다.
debug-output = 정답과 함께 "{ $text }"도 출력됩니다. 디버그 출력은 지우거나 표준 오류로 보내세요.
debug-line = { $line }번째 줄에서 출력합니다.
byte-order-mark = 출력 맨 앞에 보이지 않는 BOM 문자가 있습니다. BOM 없는 UTF-8로 출력하세요.
opens-file = { $line }번째 줄에서 "{ $file }" 파일을 엽니다. 테스트할 때 쓰던 코드가 남은 것 같습니다. 채점 서버에는 그 파일이 없으니 표준 입출력을 쓰세요.
visual-studio = { $line }번째 줄의 { $name } 코드는 Visual Studio에서만 통합니다. 여기서는 동작하지만 대부분의 채점 사이트에서는 에러가 납니다.

## Omok

black = 흑
white = 백
east = 가로(→)
south-east = 내려가는 대각선(↘)
south = 세로(↓)
north-east = 올라가는 대각선(↗)
six-wins = 이 코드는 { $length }개가 이어진 것을 승리로 판정합니다. 정확히 다섯 개일 때만 이깁니다. { $cause }
six-wins-for-color = { $color }의 육목만 승리로 판정합니다. 다른 색의 육목은 제대로 걸러 냅니다.
six-wins-in-direction = { $direction } 방향의 육목을 승리로 판정합니다.
some-sixes-win = 가능한 육목 { $total }가지 중 { $rejected }가지는 제대로 걸러 내지만 { $count }가지는 승리로 판정합니다. { $common }
only-this = 아래의 육목이 그것입니다.
this-is-one = 아래의 육목이 그중 하나입니다.
all-in-row = 모두 { $row }행에서 시작합니다.
all-in-column = 모두 { $column }열에서 시작합니다.
all-at-edge = 모두 가장자리에 닿아 있습니다.
this-six-wins = 판 가운데의 육목은 걸러 내기도 하지만 이 육목은 승리로 판정합니다.
long-wins = { $length }개가 이어진 이 줄을 승리로 판정합니다. 정확히 다섯 개일 때만 이깁니다.
short-wins = { $length }개만 이어져도 승리로 판정합니다. 정확히 다섯 개여야 합니다.
this-short-wins = { $length }개짜리 줄을 모두 그렇게 보지는 않지만 이 줄은 승리로 판정합니다. 줄 끝 너머에서 무엇을 읽는지 살펴보세요.
counts-empty = 빈칸을 돌로 셉니다. 0이 다섯 개 이어진 곳을 오목으로 판정합니다. 0인 칸은 건너뛰세요.
wraps-around = 판 끝을 넘어간 줄을 반대편에서 이어서 셉니다.
counts-across-gap = 빈칸을 건너뛰며 셉니다. 다섯 개가 빈틈없이 이어져야 합니다.
mixes-colors = 색이 다른 돌까지 한 줄로 셉니다.
misses-every-five = 판 한가운데에 놓인 오목도 어느 방향에서든 찾지 못합니다.
misses-color = { $color }의 오목을 전혀 찾지 못합니다.
misses-direction = { $direction } 방향의 오목을 놓칩니다.
misses-color-in-direction = { $color }의 오목 중 { $direction } 방향을 놓칩니다.
misses-edge = 같은 오목이 판 가운데에 있으면 찾지만 가장자리에 닿은 이 오목은 놓칩니다.
stone-after-gap = 같은 줄의 떨어진 돌 때문에 오목을 인정하지 않습니다. 사이가 비어 있으면 여전히 정확히 다섯 개입니다.
enemy-at-end = 끝에 상대 돌이 닿은 오목을 인정하지 않습니다. 같은 색 돌이 이어질 때만 육목입니다.
six-hides-five = 이 오목만 있으면 찾지만, 판에 여섯 개 이상 이어진 줄이 함께 있으면 놓칩니다.
wrong-color = 오목은 찾지만 색을 반대로 출력합니다. 흑이 1, 백이 2입니다.
no-position = 이긴 쪽은 맞지만 오목의 행과 열을 출력하지 않았습니다.
swaps-row-and-column = 행과 열을 바꿔서 출력합니다.
counts-from-zero = 행과 열을 0부터 셉니다. 1부터 세어야 합니다.
top-of-rising = 올라가는 대각선에서 가장 위의 돌을 출력합니다. 가장 왼쪽, 곧 가장 아래의 돌을 출력해야 합니다.
wrong-stone = { $direction } 방향에서 오목의 { $number }번째 돌을 출력합니다. { $wanted }을 출력해야 합니다.
leftmost = 가장 왼쪽 돌(세로라면 가장 위의 돌)
middle-stone = 가운데 돌

## Magic Star

upper-row = 위쪽 가로줄
lower-row = 아래쪽 가로줄
top-to-left = 맨 위에서 왼쪽 아래로 가는 줄
top-to-right = 맨 위에서 오른쪽 아래로 가는 줄
left-to-bottom = 왼쪽 위에서 맨 아래로 가는 줄
right-to-bottom = 오른쪽 위에서 맨 아래로 가는 줄
not-first = 올바른 별이지만 사전 순으로 가장 앞서는 답이 아닙니다.
changes-clue = 입력으로 주어진 { $letter }{ PARTICLE($letter, "을/를") } 바꿨습니다.
leaves-empty = 출력한 별에 빈칸이 남아 있습니다.
repeats-letter = 출력한 별에 { $letter }{ PARTICLE($letter, "이/가") } 두 번 있습니다.
wrong-sum = 출력한 별에서 { $name }({ $letters })의 합이 26이 아니라 { $sum }입니다.
not-a-star = 출력이 A부터 L까지의 글자로 채운 5줄 9칸의 별 모양이 아닙니다.
never-tries = 남은 글자가 그것뿐일 때도 넣어 보지 않는 글자가 있습니다: { $letters }. 글자를 도는 반복문의 범위를 살펴보세요.
never-checks = 합을 확인하지 않는 줄이 있습니다: { $lines }. 이 줄들을 빼고 탐색한 결과와 출력이 똑같습니다.
missing-undo = 글자를 한 번도 되돌릴 필요가 없을 때만 맞습니다. 시도가 실패하면 글자의 사용 표시를 지우고 칸도 다시 비워야 합니다.

## Lines

at-line = { $line }번째 줄: { $cause }
quote = { $text }
meaning = { $meaning } ({ $text })
sandbox-lacks = 이 페이지에서는 실행할 수 없는 기능입니다: { $what }. 명령줄 도구로는 채점할 수 있습니다.
smaller-library = 철자와 import가 맞다면 이 페이지의 Java 라이브러리에 없는 기능입니다. 페이지의 한계이니 명령줄 도구를 써 주세요.
bad-index = 인덱스가 범위를 벗어났습니다.
too-deep = 재귀가 너무 깊습니다.
too-deep-here = 이 호출이 끝나지 않은 채 수천 번 이어집니다. 의도한 것이라면 명령줄에서 채점하고, 아니라면 종료 조건을 확인하세요.
reads-too-much = 남은 것이 없는데 더 꺼내려고 합니다. 입력을 끝까지 읽은 뒤에 또 읽지 않는지 살펴보세요.
not-a-number = 수 하나가 아닌 것을 수로 읽으려고 합니다.
no-value = 없는 값을 사용합니다.
divides-by-zero = 0으로 나눕니다.
bad-memory = 잘못된 메모리에 접근합니다.
dies = 프로그램이 오류로 멈췄습니다.
exit-status = 프로그램이 종료 코드 { $status }번으로 끝납니다. 0이 아니면 런타임 에러로 처리됩니다.
no-return = 값을 반환해야 하는 함수가 return 없이 끝납니다.
outside-container = vector나 string 같은 컨테이너에서 없는 원소에 접근합니다.
outside-array = 배열의 범위를 벗어나 접근합니다.
by-luck = 이때의 동작은 정의되어 있지 않아 컴파일러마다 다릅니다. 그래서 같은 코드가 다른 채점기에서는 운 좋게 통과할 수도 있습니다.
index-outside = 인덱스 { $index }{ PARTICLE($index, "이/가") } 배열의 범위를 벗어났습니다.
reads-outside = { $line }번째 줄에서 { $element } 값을 읽지만 { $array } 배열은 { $size }뿐입니다.
writes-outside = { $line }번째 줄에서 { $element }에 값을 쓰지만 { $array } 배열은 { $size }뿐입니다.
elements = 원소가 { $count }개
rows = 행이 { $count }개
columns = 열이 { $count }개
layers = 그 차원의 크기가 { $count }
negative-index = 이 입력에서 { $line }번째 줄은 { $asked } 값을 읽습니다. Python은 음수 인덱스를 뒤에서부터 세므로 실제로는 { $reached } 값을 가져옵니다.

## The command line alone

stones-key = (X는 흑돌 1, O는 백돌 2)
try-judge = 그 기준으로 채점하려면 --judge { $judge } 옵션을 붙이세요.
wrote-cases = 테스트 { $count }개를 { $folder }에 저장했습니다
unknown-language = C, C++, Java, Python, JavaScript, Rust 파일이 아닙니다. 다른 언어는 -- 뒤에 실행 명령을 적어 주세요
missing-tool = PATH에서 찾을 수 없습니다: { $tools }
cannot-start = { $program } 실행에 실패했습니다: { $cause }
interrupted = 중단했습니다

## Stages

repairing = 고칠 방법을 찾는 중
surveying = 나머지 묶음을 채점하는 중
tracing = 실행 과정을 기록하는 중

## Groups of cases

groups = 테스트 묶음
group-samples = 예제
group-lone-fives = 오목 하나
group-near-misses = 오목이 아닌 줄
group-crossings = 엇갈린 줄
group-edges = 가장자리
group-neighbours = 오목과 같은 줄의 돌
group-wraps = 판 끝을 넘는 줄
group-sixes = 모든 육목
group-crowds = 돌이 많은 판
group-one-empty = 빈칸 하나
group-lines = 한 줄 전체
group-random-clues = 무작위 단서
group-several-answers = 답이 여럿
group-few-clues = 단서 하나 이하

## Causes

ignores-sixth = 다섯 개를 센 뒤 여섯 번째 자리를 보지 않기 때문입니다. “>= 5”로 비교하거나 다섯에서 세기를 멈추면 그렇게 됩니다.
ignores-stone-behind = 두 번째 돌부터 세어 다섯 개를 찾습니다. 시작점의 한 칸 뒤를 확인하지 않습니다.
look-at-both-ends = 양 끝의 바깥 자리를 모두 확인하세요.
single-stone-wins = 돌 하나만 있어도 승리로 판정합니다. 돌을 셀 때 정말 다음 자리로 넘어가는지 살펴보세요.
silent-without-winner = 아무도 이기지 않았을 때 아무것도 출력하지 않습니다. 그때도 답을 출력해야 합니다.
wrong-cell = { $name }의 네 칸 가운데 하나를 잘못 적었습니다.
lists-cells = 그 줄의 칸을 여기에 적었습니다.
still-looping = { $steps }단계가 지나도 이 반복문을 벗어나지 못합니다.
still-recursing = { $steps }단계가 지나도 이 재귀 호출이 끝나지 않습니다.

## Warnings

never-set = 값을 넣지 않은 변수를 사용할 수 있습니다.
no-effect = 아무 효과가 없는 코드입니다.
assigns-in-condition = 조건식에서 =로 값을 대입합니다. ==를 쓰려던 것이 아닌지 살펴보세요.
empty-body = 세미콜론이 문장을 끝내 버려서 뒤의 코드와 이어지지 않습니다.
misleading-indent = 중괄호가 없으면 들여쓰기와 상관없이 한 문장만 포함됩니다.
may-not-return = 이 함수는 값을 반환하지 않고 끝날 수 있습니다.

## Repair

look-at-lines = { $lines }번째 줄을 살펴보세요. { $count ->
        [1] 한 줄
       *[other] { $count }줄
    }만 고치면 모든 테스트를 통과합니다.
suspect-lines = 조금 고쳐서 모든 테스트를 통과하는 방법은 찾지 못했습니다. 가장 의심스러운 { $count }곳은 { $lines }번째 줄이지만 추측일 뿐입니다.
the-change = 고칠 내용

## Many solutions

no-solutions = 풀이 파일(.c, .cpp, .java, .py, .js, .rs)이 없습니다.
category-passed = 맞았습니다
category-limit = 시간, 메모리 또는 출력 초과
category-not-judged = 채점하지 못함
column-file = 파일
column-verdict = 결과
column-passed = 통과한 테스트
column-total = 전체 테스트
column-mistake = 실수
column-repair = 고칠 곳
