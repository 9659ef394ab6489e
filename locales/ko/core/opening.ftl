opening-over = 오프닝이 이미 끝났습니다. 다음은 본 대국에서 두세요: { $found }
opening-action = { $choices } 가운데 하나를 골라야 합니다. 고른 것: { $found }
opening-point = 돌을 놓을 자리를 골라야 합니다. 고른 것: { $found }
opening-centre = 첫 수는 { $point }{ PARTICLE($point, "이/가") } 아니라 정중앙에 놓아야 합니다.
opening-outside = { $move }수는 중앙 { $side }×{ $side } 안에 놓아야 합니다. { $point } 자리는 그 밖입니다.
opening-offered = { $point }{ PARTICLE($point, "은/는") } 이미 후보로 냈습니다.
opening-symmetric = { $point }{ PARTICLE($point, "은/는") } 이미 낸 { $offer }{ PARTICLE($offer, "과/와") } 대칭이어서 같은 후보입니다. 돌들을 뒤집거나 돌리면 서로 겹칩니다.
