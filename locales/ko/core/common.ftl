## Text

too-large = 입력은 { $max }MiB까지만 받을 수 있습니다.
unreadable = 입력을 읽지 못했습니다: { $cause }
short-row = 이 줄에는 { $expected }칸이 있어야 하는데 { $found }칸뿐입니다.
long-row = 이 줄에는 { $expected }칸이 있어야 하는데 { $found }칸이 있습니다.
missing-row = { $expected }줄이 있어야 하는데 { $found }줄뿐입니다.
extra-row = 한 줄이 { $width }칸이므로 { $expected }줄이어야 하는데 줄이 더 있습니다. 여러 판을 넣으려면 첫 줄에 개수를 적으세요.
missing-grid = 여기 적힌 대로 판이 { $expected }개 있어야 하는데 { $found }개뿐입니다.
several-grids = 판은 하나만 넣을 수 있는데 { $found }개라고 적혀 있습니다.
unknown-name = { $name } 값은 { $choices } 중 하나여야 합니다. 받은 값: "{ $found }"
out-of-range = { $name } 값은 { $min }부터 { $max }까지의 정수여야 합니다. 받은 값: { $found }

## Links

damaged-link = 링크가 손상되었거나 중간에 잘렸습니다.
newer-link = 더 새로운 버전의 star-omok에서 만든 링크입니다.

## Arguments from JavaScript

wrong-type = { $name } 값의 형식이 잘못되었습니다. 필요한 형식: { $expected }, 받은 값: { $found }
unknown-option = 쓸 수 있는 옵션은 { $choices }입니다. 받은 옵션: "{ $found }"
too-many-items = { $name }에는 { $max }개까지만 넣을 수 있는데 { $found }개가 있습니다.
