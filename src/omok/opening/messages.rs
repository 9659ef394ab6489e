crate::text::templates! {
    OVER "opening-over"
    WRONG_ACTION "opening-action"
    NOT_A_POINT "opening-point"
    NOT_CENTRE "opening-centre"
    OUTSIDE "opening-outside"
    OFFERED "opening-offered"
    SYMMETRIC "opening-symmetric"
}
