# yaml-language-server: $schema=pack.schema.json
# A map object opens a scene by naming it in its 'scene' property.
scenes:
  strongbox:
    text: The strongbox is wedged behind a barrel, with tooth marks on one corner.
    choices:
      - say: Drag it out
        once: true
        do:
          - test: strength
            pass: [{tell: "It comes free, and {who} hardly grunts."}]
            fail: [{tell: It comes free all at once.}, {damage: 1}]
          - coins: 20 gp
          - set: strongbox_found
