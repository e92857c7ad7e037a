"""The film's rooms and props: their plans, their pictures and the cards made from them."""
