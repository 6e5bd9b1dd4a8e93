"""Reading a keepsake as a browser or a Markdown viewer would."""

from html.parser import HTMLParser

from markdown_it import MarkdownIt

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self._pieces = [], [], []
        self.feed(html)

    @property
    def text(self):
        return " ".join(" ".join(self._pieces).replace("\u2060", "").split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        if self.lasttag != "style":
            self._pieces.append(data)


def pages(room):
    documents = room.keepsake()
    return Page(documents.html), Page(_MARKDOWN.render(documents.markdown))


def has(room, *words):
    return all(each in page.text for page in pages(room) for each in words)


def lacks(room, *words):
    """Not in the source of either format, and so not in a comment or an attribute either."""
    return not any(each in text for text in room.keepsake().files.values() for each in words)
