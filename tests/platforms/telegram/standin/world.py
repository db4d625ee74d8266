"""Telegram from the players' side: what they can do, and which updates the hat gets for it."""

import asyncio
import copy
import itertools

from tests.platforms.telegram.standin import spec
from tests.platforms.telegram.standin.chats import HAT, Answer, Chat
from tests.platforms.telegram.standin.entities import covered, find_entities


class World:
    def __init__(self, time, privacy):
        self.time = time
        self.privacy = privacy
        self.chats = {}
        self.files = {}
        self.answers = {}
        self.updates = []
        self.refusals = []
        self.news = asyncio.Event()
        self._numbers = itertools.count(1)
        self._update_ids = itertools.count(500)

    def person(self, name):
        user = {"id": 6_000_000_000 + next(self._numbers), "is_bot": False, "first_name": name}
        self.chats[user["id"]] = Chat(
            {"id": user["id"], "type": "private", "first_name": name}, open=False
        )
        return user

    def direct(self, person):
        return self.chats[person["id"]]

    def group(self, *, basic=False, forum=False, **settings):
        number = next(self._numbers)
        raw = {
            "id": -number if basic else -1_002_000_000_000 - number,
            "type": "group" if basic else "supergroup",
            "title": "The Common Room",
        }
        self.chats[raw["id"]] = Chat(raw | ({"is_forum": True} if forum else {}), **settings)
        return self.chats[raw["id"]]

    def topic(self, chat, creator):
        created = {"forum_topic_created": {"name": "Sketches", "icon_color": 7322096}}
        first = self.write(chat, creator, content=created)
        chat.topics[first.number] = first
        return first.number

    def file(self, data, **details):
        file_id = f"file{next(self._numbers)}"
        self.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data), **details}

    def photo(self, data):
        small = self.file(b"a smaller copy", width=90, height=90)
        return {"photo": [small, self.file(data, width=800, height=800)]}

    def document(self, data, name="picture.png"):
        return {"document": self.file(data, file_name=name)}

    def sticker(self, data, *, video=False, vector=False, thumbnail=b"a smaller copy"):
        details = {"type": "regular", "is_video": video, "is_animated": vector}
        details["thumbnail"] = self.file(thumbnail, width=128, height=128)
        return {"sticker": self.file(data, width=512, height=512, **details)}

    def video(self, data):
        thumbnail = self.file(b"a smaller copy", width=128, height=128)
        return {"video": self.file(data, width=640, height=480, duration=2, thumbnail=thumbnail)}

    def video_note(self, data):
        thumbnail = self.file(b"a smaller copy", width=128, height=128)
        return {"video_note": self.file(data, length=384, duration=2, thumbnail=thumbnail)}

    def animation(self, data, thumbnail=None):
        file = self.file(data)
        if thumbnail:
            file["thumbnail"] = self.file(thumbnail, width=128, height=128)
        return {"animation": file | {"width": 320, "height": 320, "duration": 2}, "document": file}

    def write(self, chat, author, text="", content=None, topic=None, reply_to=None):
        fields = dict(content or {})
        if text:
            media = fields.keys() & {"photo", "document"}
            fields["caption" if media else "text"] = text
            fields["caption_entities" if media else "entities"] = find_entities(text)
        posted = chat.add(author, int(self.time.now()), fields, topic, reply_to)
        chat.open = True
        if self._hat_hears(chat, posted, reply_to):
            self.push(message=posted.raw)
        return posted

    def rewrite(self, posted, text):
        posted.raw |= {"text": text, "edit_date": int(self.time.now())}
        self.push(edited_message=posted.raw)

    def press(self, person, posted, data):
        query = {"id": f"query{next(self._numbers)}", "from": person, "chat_instance": "1"}
        self.answers[query["id"]] = Answer(person)
        self.push(callback_query=query | {"message": posted.raw, "data": data})
        return self.answers[query["id"]]

    def follow(self, person, link):
        address, payload = link.split("?start=")
        assert address == f"https://t.me/{HAT['username']}"
        return self.write(self.direct(person), person, f"/start {payload}")

    def upgrade(self, old, admin, *, announce=True):
        new = self.group(admins=old.admins, hat_is_admin=old.hat_is_admin)
        old.moved_to = new.id
        if announce:
            self.write(old, admin, content={"migrate_to_chat_id": new.id})
            self.write(new, admin, content={"migrate_from_chat_id": old.id})
        return new

    def promote_hat(self, chat, admin):
        before = self.hat_member(chat)
        chat.hat_is_admin = True
        change = {"chat": chat.raw, "from": admin, "date": int(self.time.now())}
        members = {"old_chat_member": before, "new_chat_member": self.hat_member(chat)}
        self.push(my_chat_member=change | members)

    def hat_member(self, chat):
        return admin_member(HAT) if chat.hat_is_admin else {"status": "member", "user": HAT}

    def push(self, **content):
        update = {"update_id": next(self._update_ids), **copy.deepcopy(content)}
        self.refusals += spec.update_faults(update)
        self.updates.append(update)
        self.news.set()

    def _hat_hears(self, chat, posted, reply_to):
        service = any(key.startswith(("migrate_", "forum_")) for key in posted.raw)
        if chat.id > 0 or chat.hat_is_admin or not self.privacy or service:
            return True
        if reply_to and reply_to.raw["from"] == HAT:
            return True
        first = next(iter(find_entities(posted.text)), None)
        if not first or first["type"] != "bot_command" or first["offset"]:
            return False
        _, _, bot = covered(posted.text, first).partition("@")
        return bot.lower() == HAT["username"].lower() if bot else bool(chat.from_hat)


def admin_member(user):
    rights = (
        "be_edited manage_chat delete_messages manage_video_chats restrict_members promote_members "
        "change_info invite_users post_stories edit_stories delete_stories"
    )
    member = {"status": "administrator", "user": user, "is_anonymous": False}
    return member | {f"can_{right}": True for right in rights.split()}
