crate::text::templates! {
    OVER "opening-over" "The opening is over, so {found} belongs to the game."
    WRONG_ACTION "opening-action" "Expected one of {choices}, but found {found}."
    NOT_A_POINT "opening-point" "Expected a point, but found {found}."
    NOT_CENTRE "opening-centre" "The first stone goes on the centre point, not on {point}."
    OUTSIDE "opening-outside" "Move {move} must lie in the central {side}×{side} square, and {point} does not."
    OFFERED "opening-offered" "The point {point} is already on offer."
    TWIN "opening-twin" "The point {point} is the same offer as {twin}: a mirror image or a turn of the stones carries one onto the other."
}
