/** @type {typeof import("../en/check.js").strings} */
export const strings = {
  "statement.star.setting":
    "꼭짓점이 여섯 개인 별에는 꼭짓점 여섯 곳과 그 사이의 오목한 여섯 곳, 모두 열두 칸이 있습니다. 별을 이루는 여섯 직선은 각각 네 칸을 지납니다. 1부터 12까지를 한 번씩 써서 모든 직선의 합이 26이 되면 매직 스타입니다.",
  "statement.star.task":
    "일부 칸만 채워진 별이 주어집니다. 나머지 칸을 채워 매직 스타를 완성하세요.",
  "statement.star.picture":
    "예제 1의 답입니다. A는 1, L은 12이고 밝은 칸이 입력으로 주어진 칸입니다.",
  "statement.star.input":
    "별 모양이 아홉 글자씩 다섯 줄로 주어집니다. A부터 L까지는 1부터 12까지를, x는 빈칸을 뜻하고 점(.)은 모양을 맞추기 위한 여백입니다. 빈칸과 답은 항상 하나 이상 있습니다.",
  "statement.star.output":
    "완성한 별을 입력과 같은 모양의 다섯 줄로 출력합니다. 답이 여러 개라면 다섯 줄을 차례로 이어 붙였을 때 사전 순으로 가장 앞서는 것을 출력합니다.",
  "statement.star.elsewhere": "SPOJ GCPC11D, Luogu SP9120도 같은 문제입니다.",
  "statement.omok.setting":
    "흑과 백이 19행 19열의 바둑판에 돌을 놓습니다. 같은 색 돌이 가로, 세로, 대각선 중 한 방향으로 정확히 다섯 개 이어지면 그 색이 이깁니다. 여섯 개 이상 이어진 것은 이긴 것이 아닙니다.",
  "statement.omok.task":
    "바둑판이 주어지면 누가 어디에서 이겼는지, 또는 아직 승부가 나지 않았는지 판정하세요. 행은 위에서부터, 열은 왼쪽에서부터 1번으로 셉니다.",
  "statement.omok.picture":
    "예제 1입니다. 백이 오목을 만들었고 가장 왼쪽 돌은 12행 6열에 있습니다.",
  "statement.omok.count":
    "첫째 줄에 바둑판의 개수(1 이상 {most} 이하)가 주어지고, 이어서 바둑판이 차례로 주어집니다.",
  "statement.omok.input":
    "바둑판은 공백으로 구분한 수 19개씩 19줄입니다. 0은 빈칸, 1은 흑돌, 2는 백돌입니다. 한 판에 오목이 둘 이상 있는 경우는 없습니다.",
  "statement.omok.noSixes": "여섯 개 이상 이어진 줄은 주어지지 않습니다.",
  "statement.omok.elsewhere": "정올 1733번, judgeon 3512번은 백준 2615번과 같은 문제입니다.",
  "statement.output.baekjoon":
    "흑이 이겼으면 1, 백이 이겼으면 2, 승부가 나지 않았으면 0을 출력합니다. 이긴 쪽이 있으면 다음 줄에 오목의 가장 왼쪽 돌(세로라면 가장 위의 돌)의 행과 열을 출력합니다.",
  "statement.output.poj":
    "판마다 흑이 이겼으면 1, 백이 이겼으면 2, 승부가 나지 않았으면 0을 출력합니다. 이긴 쪽이 있으면 다음 줄에 오목의 가장 왼쪽 돌(세로라면 가장 위의 돌)의 행과 열을 출력합니다.",
  "statement.output.codetree":
    "흑이 이겼으면 1, 백이 이겼으면 2, 승부가 나지 않았으면 0을 출력합니다. 이긴 쪽이 있으면 다음 줄에 오목의 가운데 돌의 행과 열을 출력합니다.",
  "statement.output.ascode":
    "판마다 한 줄씩, 흑이 이겼으면 “Black wins!”, 백이 이겼으면 “White wins!”, 승부가 나지 않았으면 “Yet”을 출력합니다.",
  "statement.judge": "입출력 형식",
  "statement.sample": "예제 {number}",
  "statement.limits": "제한",
  "statement.time": "시간",
  "statement.memory": "메모리",
  "statement.seconds": "{count}초",
  "statement.scaled":
    "테스트 하나에 대한 제한입니다. 브라우저는 채점 서버보다 느리므로 JavaScript 외의 언어에는 시간을 두 배로 주고, 기기가 느리거나 바쁘면 더 줍니다.",
  "statement.toEditor": "코드 쓰러 가기 ↓",
  "check.language": "언어",
  "check.otherLanguage": "그 밖의 언어",
  "check.told": "{language} 코드로 보입니다.",
  "check.overrule": "아니요, {language}",
  "check.code": "내 코드",
  "check.paste": "붙여넣기",
  "check.pasteByHand": "브라우저가 클립보드 읽기를 막았습니다. 편집기에 직접 붙여 넣어 주세요.",
  "check.openFile": "열기",
  "check.example": "예시",
  "check.tabKey": "Tab은 들여쓰기입니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
  "check.loadingEditor": "편집기를 불러오는 중",
  "check.runSamples": "예제 실행",
  "check.ownInput": "직접 입력",
  "check.ownText": "여기에 쓰거나 붙여 넣거나, 그림에 직접 놓으세요",
  "check.runOwn": "이 입력으로 실행",
  "check.useCounterexample": "마지막 반례 가져오기",
  "check.judge": "채점",
  "check.starter": "이 예시에는 실수가 하나 있습니다. 채점해 보거나 내 코드를 붙여 넣으세요.",
  "check.ready": "채점을 누르면 모든 테스트를 실행합니다.",
  "check.toDownload":
    "{language} 코드를 처음 실행할 때 {size} MB를 내려받습니다. 그다음부터는 오프라인에서도 됩니다.",
  "check.running": "실행 중…",
  "check.downloading": "내려받는 중 {received}/{total} MB",
  "check.starting": "시작하는 중…",
  "check.compiling": "컴파일하는 중…",
  "check.crashed":
    "지난 실행 도중 페이지가 종료되었습니다. 메모리를 너무 많이 쓴 것 같습니다. 코드는 그대로 남아 있으니 끝없이 커지는 배열이 없는지 살펴보세요.",
  "check.stopped": "실행을 중단했습니다.",
  "check.cannotRun":
    "{language} 코드는 이 페이지에서 실행할 수 없습니다. 아래 세 가지 방법으로 채점하세요.",
  "check.runElsewhere": "어떤 언어든 아래 세 가지 방법으로 채점할 수 있습니다.",
  "check.notInFile":
    "파일 하나로 된 버전에서는 {language} 코드를 실행할 수 없습니다. 웹 사이트나 아래 방법을 이용하세요.",
  "check.result": "결과",
  "check.goToLine": "그 줄 보기",
  "check.fullMessage": "메시지 전체 보기",
  "check.sampleRight": "예제 {number}: 맞음",
  "check.sampleWrong": "예제 {number}: 실패",
  "check.judgeFor": "{judge} 기준으로 채점",
  "check.asOwnInput": "직접 입력으로 가져오기",
  "check.open.star": "별에서 열기",
  "check.open.omok": "판에서 열기",
  "check.copyInput": "입력 복사",
  "elsewhere.title": "다른 언어, 내 컴퓨터에서 채점하기",
  "elsewhere.casesHow":
    "입력(.in)과 정답(.ans)으로 된 테스트를 내려받을 수 있습니다. 입력 하나로 직접 실행해 보고 그 출력을 붙여 넣어도 됩니다.",
  "elsewhere.cases": "테스트 내려받기(zip)",
  "elsewhere.paste": "출력 붙여 넣어 비교하기",
  "elsewhere.pasteHow": "이 입력으로 프로그램을 직접 실행한 뒤 출력을 붙여 넣으세요.",
  "elsewhere.pasted": "내 프로그램의 출력",
  "elsewhere.commandHow":
    "명령줄 도구는 어떤 프로그램이든 이 페이지와 똑같이 채점합니다. 설치할 필요 없는 파일 하나입니다.",
  "elsewhere.buildHow":
    "명령줄 도구는 어떤 프로그램이든 이 페이지와 똑같이 채점합니다. 프로젝트 폴더에서 “cargo install --path .”로 설치하세요.",
  "elsewhere.command": "Windows, macOS, Linux용 내려받기",
};
