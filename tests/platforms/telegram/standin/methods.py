"""The Bot API's methods, with the limits and refusals of the real one."""

import io
import re
from urllib.parse import urlsplit

from PIL import Image

from tests.platforms.telegram.standin import spec
from tests.platforms.telegram.standin.chats import HAT, next_in_order, without
from tests.platforms.telegram.standin.entities import find_entities, parse_html, units
from tests.platforms.telegram.standin.flood import FloodControl
from tests.platforms.telegram.standin.refusal import Refusal
from tests.platforms.telegram.standin.world import admin_member

MEGABYTE = 1024 * 1024
CONTENT = ("text", "entities", "caption", "caption_entities", "reply_markup")
MEDIA = ("photo", "animation", "document")
START_LINK = re.compile(rf"https://t\.me/{HAT['username']}\?start=[A-Za-z0-9_-]{{1,64}}")


class Methods:
    def __init__(self, world):
        self.world = world
        self.flood = FloodControl(world.time)
        self.menus = {}
        self.webhook = None
        self.webhook_error = None

    def get_me(self, _):
        return HAT | {"can_read_all_group_messages": not self.world.privacy}

    def set_webhook(self, call):
        require(call["url"].startswith("https://"), "bad webhook: An HTTPS URL must be provided")
        require(re.fullmatch("[A-Za-z0-9_-]{1,256}", call["secret_token"]), "bad secret token")
        self.webhook = call
        return True

    def get_webhook_info(self, _):
        return {
            "url": self.webhook["url"] if self.webhook else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self.world.updates),
            "last_error_message": self.webhook_error,
        }

    def delete_webhook(self, _):
        self.webhook = None
        return True

    def set_my_commands(self, call):
        for entry in call["commands"]:
            require(re.fullmatch("[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
            require(1 <= len(entry["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        self.menus[call["scope"]["type"]] = [entry["command"] for entry in call["commands"]]
        return True

    def get_chat_administrators(self, call):
        return [admin_member(user) for user in self._chat(call).admins]

    def get_chat_member(self, call):
        require(call["user_id"] == HAT["id"], "CHAT_ADMIN_REQUIRED")
        return self.world.hat_member(self._chat(call))

    def get_file(self, call):
        data = self.world.files.get(call["file_id"])
        require(data is not None, "invalid file_id")
        require(len(data) <= 20 * MEGABYTE, "file is too big")
        return dict.fromkeys(("file_id", "file_unique_id", "file_path"), call["file_id"])

    def answer_callback_query(self, call):
        answer = self.world.answers[call["callback_query_id"]]
        require(not answer.answered, "query is too old or query ID is invalid")
        require(units(call.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        require("url" not in call or START_LINK.fullmatch(call["url"]), "URL_INVALID")
        answer.answered, answer.alert = True, call.get("show_alert", False)
        answer.text, answer.url = call.get("text", ""), call.get("url", "")
        answer.order = next_in_order()
        self.world.direct(answer.person).received.append(call)
        return True

    def send_message(self, call):
        return self._send(call, None)

    def send_photo(self, call):
        return self._send(call, "photo")

    def send_animation(self, call):
        return self._send(call, "animation")

    def send_document(self, call):
        return self._send(call, "document")

    def edit_message_text(self, call):
        posted = self._own_message(call, "edit")
        require("text" in posted.raw, "there is no text in the message to edit")
        content = self._content(posted.chat, call, None, None)
        changed = any(content.get(key) != posted.raw.get(key) for key in CONTENT)
        require(changed, "message is not modified: specified new message content is the same")
        return self._replace(posted, call, content, None)

    def edit_message_media(self, call):
        posted, media = self._own_message(call, "edit"), call["media"]
        data = call["attached"][media["media"].removeprefix("attach://")]
        content = self._content(posted.chat, call | media, media["type"], data)
        return self._replace(posted, call, content, data)

    def delete_message(self, call):
        posted = self._own_message(call, "delete")
        young = self.world.time.now() - posted.raw["date"] < 48 * 3600
        require(young, "message can't be deleted for everyone")
        del posted.chat.messages[posted.number]
        return True

    def set_message_reaction(self, call):
        chat, emoji = self._chat(call), call["reaction"][0]["emoji"]
        require(call["message_id"] in chat.messages, "message to react not found")
        self.flood.admit(chat.id, message=False)
        allowed = spec.allowed_reactions() or [emoji]
        require(chat.allows_reactions and emoji in allowed, "REACTION_INVALID")
        chat.messages[call["message_id"]].reaction = emoji
        chat.traffic.append((self.world.time.now(), "react", emoji))
        return True

    def _chat(self, call):
        chat = self.world.chats.get(call["chat_id"])
        require(chat, "chat not found")
        if chat.moved_to:
            moved = "group chat was upgraded to a supergroup chat"
            raise Refusal(moved, migrate_to_chat_id=chat.moved_to)
        if chat.blocked:
            raise Refusal("bot was blocked by the user", 403)
        if not chat.open:
            raise Refusal("bot can't initiate conversation with a user", 403)
        return chat

    def _own_message(self, call, verb):
        posted = self._chat(call).messages.get(call["message_id"])
        require(posted, f"message to {verb} not found")
        require(posted.raw["from"] == HAT, f"message can't be {verb.removesuffix('e')}ed")
        return posted

    def _send(self, call, kind):
        chat, topic = self._chat(call), call.get("message_thread_id")
        require(topic is None or topic in chat.topics, "message thread not found")
        quoted = call.get("reply_parameters", {})
        reply_to = chat.messages.get(quoted.get("message_id"))
        found = reply_to or not quoted or quoted.get("allow_sending_without_reply")
        require(found, "message to be replied not found")
        content = self._content(chat, call, kind, call.get(kind))
        self.flood.admit(chat.id, message=True)
        posted = chat.add(HAT, int(self.world.time.now()), content, topic, reply_to)
        posted.file, posted.silent = call.get(kind), call.get("disable_notification", False)
        chat.received.append(without(call, *MEDIA, "attached"))
        chat.traffic.append((self.world.time.now(), "send", posted.text))
        chat.pinged += [text for mark, text in posted.marks if mark.endswith("mention")]
        return posted.raw

    def _replace(self, posted, call, content, data):
        self.flood.admit(posted.chat.id, message=True)
        if content.get("reply_markup") != posted.raw.get("reply_markup"):
            posted.buttons_order = next_in_order()
        posted.raw = without(posted.raw, *CONTENT, *MEDIA) | content
        posted.file, posted.edits = data, posted.edits + 1
        posted.chat.received.append(without(call, "attached"))
        posted.chat.traffic.append((self.world.time.now(), "edit", posted.text))
        return posted.raw

    def _content(self, chat, call, kind, data):
        source = call.get("caption" if kind else "text", "")
        marked_up = call.get("parse_mode") == "HTML"
        text, entities = parse_html(source) if marked_up else (source, find_entities(source))
        content = {"reply_markup": checked(call["reply_markup"])} if "reply_markup" in call else {}
        if not kind:
            require(text, "message text is empty")
            require(units(text) <= 4096, "message is too long")
            return content | {"text": text, "entities": entities}
        require(units(text) <= 1024, "message caption is too long")
        require(chat.allows_media, f"not enough rights to send {kind}s to the chat")
        require(len(data) <= (10 if kind == "photo" else 50) * MEGABYTE, "file is too large")
        if kind == "photo":
            short, long = sorted(Image.open(io.BytesIO(data)).size)
            require(short + long <= 10_000 and long <= 20 * short, "PHOTO_INVALID_DIMENSIONS")
        media = getattr(self.world, kind)(data)
        return content | media | {"caption": text, "caption_entities": entities}


def checked(keyboard):
    for row in keyboard["inline_keyboard"]:
        require(1 <= len(row) <= 8, "REPLY_MARKUP_INVALID")
        for button in row:
            require(button["text"], "BUTTON_TEXT_INVALID")
            if url := button.get("url"):
                parts = urlsplit(url)
                named = re.search(r"\.[a-z]{2,}$", parts.hostname or "")
                wrong = f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL"
                require(named and parts.scheme in ("http", "https"), wrong)
            else:
                require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
    return keyboard


def require(condition, description):
    if not condition:
        raise Refusal(description)
