problem_star = 매직 스타
problem_omok = 오목

view_solve = 풀기
view_judge = 판정
view_game = 대국
view_study = 연구
view_puzzle = 퍼즐
view_gallery = 모아 보기
view_watch = 풀이 과정
view_check = 코드 검사

shell_problems = 문제
shell_views = 메뉴
# This language's own name, for the switch.
shell_languageName = 한국어
shell_language = 페이지 언어
shell_theme = 밝은 화면과 어두운 화면 전환
shell_private = 모든 계산은 내 기기에서 이루어지며, 어디로도 전송되지 않습니다.
shell_licences = 라이선스
shell_singleFile = 파일 하나로 내려받기
shell_unknownAddress = 링크가 올바르지 않아 첫 화면을 열었습니다.

release_ready = 새 버전이 준비되었습니다.
release_use = 새로 고침

storage_unavailable = 브라우저 저장 공간이 가득 찼거나 차단되어 최근 작업을 아직 저장하지 못했습니다. 계속 다시 시도합니다. ‘이전 작업’에서 필요 없는 것을 지우면 공간이 생깁니다.
storage_unloaded = 브라우저 저장 공간을 열지 못해 저장된 작업 일부가 보이지 않을 수 있습니다. 덮어쓰지는 않으니 새로 고침해 보세요.
storage_unwritable = 마지막 변경을 저장하지 못했습니다. 그 전까지의 작업은 안전합니다.
storage_corrupt = 마지막으로 저장한 작업을 읽지 못했습니다. ‘이전 작업’에 그대로 남겨 두었습니다.
backup_save = 모든 작업을 파일로 저장
backup_restore = 파일에서 복원
backup_saved = 작업 { $count }개를 저장했습니다.
backup_savedWithGames =
    { $count ->
        [0] 기보 모음을 저장했습니다.
       *[other] 작업 { $count }개와 기보 모음을 저장했습니다.
    }
backup_noCollection = 기보 모음은 읽을 수 없어서, 있더라도 파일에 넣지 못했습니다.
backup_restoredGames = 기보 모음에 { $count }판을 복원했습니다.
backup_gamesFailed = 기보 모음은 복원하지 못했습니다.
backup_restored =
    { $count ->
        [0] 파일에 든 작업은 이미 모두 여기에 있습니다.
       *[other] 작업 { $count }개를 복원했습니다({ $views }). 화면마다 가장 최근 작업이 열리고, 나머지는 ‘이전 작업’에 있습니다.
    }
backup_unreadable = 파일이 손상되었거나 ‘모든 작업을 파일로 저장’으로 만든 파일이 아닙니다. 바뀐 것은 없습니다.
backup_newer = 더 새로운 버전의 star-omok에서 만든 파일입니다. 새로 고침한 뒤 다시 시도해 주세요.

work_wrongLink = 이 화면에서 열 수 없는 링크입니다.
work_visiting = 링크로 연 내용입니다. 내 작업은 그대로 남아 있습니다.
work_back = 내 작업으로 돌아가기
work_keep = 내 작업으로 가져오기
work_share = 링크 복사
work_edited = 링크의 내용을 고치는 중입니다. 내 작업과는 따로 저장됩니다.
work_continue = 하던 곳에서 이어 하기
work_original = 링크 원본 보기
work_earlier = 이전 작업 ({ $count })
work_earlierHow = 다른 내용으로 바뀐 작업은 여기에 보관됩니다. 누르면 다시 불러옵니다.
work_fromLink = 링크에서 시작
work_unreadable = 읽을 수 없는 작업
work_undelete = 삭제했습니다. 누르면 되살립니다.
work_more = 더 보기 ({ $count })
work_picture = 미리 보기
work_discard = 이 작업 삭제

task_failed = 작업을 마치지 못했습니다. 연결을 확인하고 다시 시도해 주세요.

undo = 되돌리기
redo = 다시 하기
clear = 비우기
erase = 지우기
restart = 처음부터
cancel = 취소
close = 닫기
copy = 복사
copied = 복사했습니다.
copyByHand = 아래 내용을 직접 복사하세요.
examples = 예제
empty = 비어 있음
hint = 힌트
savePng = PNG로 저장

file_picture = 사진
file_open = 파일 열기
file_tooLarge = 파일이 너무 큽니다. 1MiB까지만 열 수 있습니다.
file_recordTooLarge = 파일이 너무 큽니다. { $max }MiB까지만 열 수 있습니다.
file_unreadable = 파일을 읽지 못했습니다.

text_title = 채점 형식
text_input = 입력
text_output = 출력
text_place = { $line }행 { $column }열: { $message }
text_goTo = 그 위치로 이동

step_first = 처음으로
step_back = 이전
step_next = 다음
step_last = 끝으로
step_play = 재생
step_pause = 일시 정지
step_slider = 단계
step_speed = 속도
step_perSecond = 초당 { $count }단계

puzzle_one = 퍼즐
puzzle_more = 다른 퍼즐

watch_start = 재생을 누르거나 한 단계씩 넘겨 보세요.
watch_example = 예제로 실행합니다.

intro_title = 두 문제 소개
intro_close = 소개 닫기
intro_star = 매직 스타(백준 3967).
intro_star_task = 1부터 12까지 넣어 모든 줄의 합을 26으로 만듭니다.
intro_omok = 오목(백준 2615).
intro_omok_task = 정확히 다섯 개를 이은 쪽을 찾습니다.
intro_check = 문제 읽고 코드 채점
intro_puzzle = 오늘의 퍼즐
intro_game = 컴퓨터와 대국
