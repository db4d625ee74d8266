"""What a table of players can see."""

from tests.play.pens import newest


def saying(table, words):
    return [message for message in table.public if words in message.text]


def offers(table, label):
    return any(label in button.label for seen in table.public[-1:] for button in seen.buttons)


def link(messages, label):
    return next(button.url for button in newest(messages, label).buttons if label in button.label)
