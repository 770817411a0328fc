"""What a game's commands and screens need of its league: members, results and standings."""
