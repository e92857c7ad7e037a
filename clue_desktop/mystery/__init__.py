"""Cases: what the film shows, facts about it, their solver and their generator."""
