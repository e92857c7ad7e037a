"""A seat on a phone: the server, its page, and what each edition shows there. No Qt."""
