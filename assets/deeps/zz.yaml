tables:
  magic_minor: {rows: [rope]}
  magic_major: {rows: [rope]}
