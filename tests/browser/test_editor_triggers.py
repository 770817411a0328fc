import pytest
from playwright.sync_api import expect

from layouts import MAX_TRIGGER_ACTIONS
from tests.support.browsing import button, choose_file
from tests.support.editing import Editor
from tests.support.listening import give_ears, heard, hears, trigger, with_triggers
from tests.support.samples import sound
from tests.support.serving import wait_until


def editing(screens, host, *triggers):
    path = f"/layouts/{host.add_layout(with_triggers(*triggers))['id']}/edit"
    return Editor(give_ears(screens.signed_in()), path)


def test_a_trigger_is_built_tried_and_follows_its_screens_name(screens, host):
    editor = editing(screens, host)
    page = editor.page
    editor.pick("Side panel", "Triggers")
    button(page, "Add trigger").click()
    editor.choose("Blank")
    row = page.get_by_role("group", name="Trigger 1")
    editor.field("Rule", row).select_option("levelChange")
    editor.type("Cooldown", "30", row)
    row.get_by_label("Once per game").check()
    button(row, "Add: Announce").click()
    editor.type("Announce", "Now <blinds.now>", row)
    button(row, "Add: Show screen").click()
    editor.field("Show screen", row).select_option("Splash")
    button(row, "Do this earlier").last.click()
    expect(row).to_contain_text("Fires once in the rehearsal")

    editor.screen("Main").click()
    button(row, "Test").click()
    hears(page, "chime")
    expect(editor.preview).to_contain_text("Blinds up!")
    expect(editor.preview.locator(".stage-caption")).to_contain_text("Now 300 / 600")

    editor.screen("Splash").click()
    editor.type("Screen name", "Main event")  # on the way, it is "Main" for a moment
    actions = [
        {"sound": "preset:chime"},
        {"takeover": "Main event"},
        {"announce": "Now <blinds.now>"},
    ]
    assert editor.saved_layout(host)["triggers"] == [
        {"when": "levelChange", "do": actions, "cooldown": 30, "once": True}
    ]


@pytest.mark.parametrize(
    ("when", "line", "said"),
    [
        ("levelChange", "Now <blinds.now>", "Now 300 / 600"),
        ("gameOver", "<clock.status>", "Finished"),
    ],
)
def test_a_trigger_is_tried_in_a_state_that_suits_it(screens, host, when, line, said):
    editor = editing(screens, host, {"when": when, "do": [{"announce": line}]})
    button(editor.page, "On break").click()
    editor.show("Triggers")
    button(editor.page, "Test").click()
    expect(editor.preview.locator(".stage-caption")).to_have_text(said)


def test_a_sound_of_ones_own_is_uploaded_and_heard(screens, host):
    editor = editing(screens, host, trigger("levelChange", "beep"))
    page = editor.page
    editor.show("Triggers")
    page.get_by_role("button", name="1. ").click()
    editor.field("Play sound", page).select_option(label="Your own sound…")
    choose_file(page, button(page, "Upload"), sound("mp3"), "Shuffle up.mp3")
    wait_until(lambda: heard(page))
    expect(editor.field("Play sound", page).locator(":checked")).to_have_text("Shuffle up")
    assert editor.saved_layout(host)["triggers"][0]["do"] == [{"sound": host.uploads()[0]["ref"]}]


def test_the_rehearsal_marks_and_plays_each_firing(screens, host):
    editor = editing(screens, host, trigger("round = 2", "honk"), trigger("gameOver", "beep"))
    editor.show("Triggers")
    marks = editor.page.locator(".firing")
    expect(marks).to_have_count(2)
    button(editor.page, "Play the rehearsal").click()
    hears(editor.page, "honk")
    marks.last.click()
    hears(editor.page, "honk", "beep")


def test_problems_lead_to_their_trigger(screens, host):
    lost = {
        "when": "levelChange",
        "do": [{"takeover": "Gone"}, {"sound": "/uploads/timer_sounds/a.mp3"}],
    }
    editor = editing(screens, host, trigger("mobile", "beep"), trigger("round = 99", "beep"), lost)
    for words in (
        "never changes",
        "never fires in the rehearsal",
        "no screen “Gone”",
        "“a.mp3” is missing",
    ):
        expect(editor.problems).to_contain_text(words)
    editor.page.locator(".problems .count").click()
    editor.problems.get_by_text("no screen").click()
    expect(editor.field("Show screen", editor.page).locator(":checked")).to_have_text(
        "Gone (missing)"
    )


def test_the_editor_keeps_to_the_servers_limit_on_actions(screens, host):
    full = trigger("levelChange", "chime", *[{"flash": "screen"}] * (MAX_TRIGGER_ACTIONS - 2))
    editor = editing(screens, host, full)
    editor.show("Triggers")
    row = editor.page.get_by_role("group", name="Trigger 1")
    row.get_by_role("button", expanded=False).first.click()
    for _ in range(2):
        button(row, "Add: Flash").click()
    expect(editor.page.get_by_text("A trigger holds at most 20 actions.")).to_be_visible()
    assert len(editor.saved_layout(host)["triggers"][0]["do"]) == MAX_TRIGGER_ACTIONS
