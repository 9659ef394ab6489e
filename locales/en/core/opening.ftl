opening-over = The opening is over, so { $found } belongs to the game.
opening-action = Expected one of { $choices }, but found { $found }.
opening-point = Expected a point, but found { $found }.
opening-centre = The first stone goes on the centre point, not on { $point }.
opening-outside = Move { $move } must lie in the central { $side }×{ $side } square, and { $point } does not.
opening-offered = The point { $point } is already on offer.
opening-symmetric = The point { $point } is the same offer as { $offer }: a mirror image or a turn of the stones carries one onto the other.
