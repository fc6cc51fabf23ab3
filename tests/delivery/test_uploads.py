from io import BytesIO

import aiohttp

from cogs.delivery.uploads import form_of


def fields():
    picture = {"filename": "table.png", "content_type": "application/octet-stream"}
    return [
        {"name": "payload_json", "value": '{"content": "Т♥\\r\\n--"}'},
        {"name": "files[0]", "value": BytesIO(b"\x89PNG\r\n--\0"), **picture},
        {"name": "files[1]", "value": BytesIO(b""), **picture},
    ]


async def test_a_form_is_byte_for_byte_what_discord_py_sends():
    form = aiohttp.FormData(quote_fields=False)
    for field in fields():
        form.add_field(**field)
    usual = form()
    assert form_of(fields(), usual.boundary) == await usual.as_bytes()
