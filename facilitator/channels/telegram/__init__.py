"""The Telegram bot: a group is the table, and each private chat is a seat's private route."""
