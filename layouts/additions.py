"""Which of Feltcast's additions a layout uses. Other programs ignore them."""

from conditions.facts import find_fact
from conditions.tree import variables
from elements import find_element, names_in
from layouts.problems import Json
from layouts.schema import DEFINITIONS, OUR_FONTS, OUR_TONES
from layouts.trees import condition_trees
from layouts.videos import is_upload
from layouts.walk import known_values, texts


def additions(layout: Json) -> list[str]:
    used = set()
    for path, value, schema in known_values(layout, DEFINITIONS["Layout"]):
        if schema.get("x-feltcast"):
            used.add(f"the key “{path[-1]}”")
        elif path[-1:] == ("video",) and is_upload(str(value)):
            used.add("uploaded videos")
        elif path[-1:] == ("font",) and value in OUR_FONTS:
            used.add(f"the font “{value}”")
        elif path[-1:] == ("sound",) and (tone := str(value).removeprefix("preset:")) in OUR_TONES:
            used.add(f"the tone “{tone}”")
    for _, text in texts(layout):
        elements = filter(None, map(find_element, names_in(text)))
        used |= {f"the element <{element.name}>" for element in elements if element.ours}
    for tree in condition_trees(layout).values():
        facts = filter(None, map(find_fact, variables(tree)))
        used |= {f"the variable “{fact.name}”" for fact in facts if fact.ours}
    return sorted(used)
