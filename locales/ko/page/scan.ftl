## A board from a picture

scan_reading = 사진을 읽는 중…
scan_unreadable = 사진을 열지 못했습니다. PNG, JPEG, GIF, WebP 파일을 써 주세요.
scan_picture = 읽은 돌을 표시한 사진
scan_noBoard = 오목판을 찾지 못했습니다. 판이 있다면 고리를 네 귀퉁이 점으로 끌어 주세요.
scan_position = 흑 { $black }개, 백 { $white }개입니다. 틀린 곳은 눌러서 고치세요.
scan_game = { $count }수를 순서대로 읽었습니다. 틀린 곳은 눌러서 고치세요.
scan_unsure = { $count }곳이 확실하지 않습니다. 분홍색 표시를 확인하고, 틀렸으면 눌러서 고치세요.
scan_unsurePoints = 확실하지 않은 곳: { $points }
scan_orderLost = 번호가 있는 돌을 바꾸었으므로 수순 없이 돌의 배치만 엽니다.
scan_how_numbers = 같은 색 돌 두 개를 차례로 누르면 번호가 서로 바뀝니다.
scan_how_corners = 가장 바깥 줄이 만나는 점으로 고리를 끌어 주세요.
scan_correct = 고칠 것
scan_tool_stones = 돌
scan_tool_numbers = 번호
scan_tool_corners = 귀퉁이
scan_shift_left = 돌을 왼쪽으로 옮기기
scan_shift_up = 돌을 위로 옮기기
scan_shift_down = 돌을 아래로 옮기기
scan_shift_right = 돌을 오른쪽으로 옮기기
scan_open = 판에서 열기
scan_again = 이 귀퉁이로 읽기
