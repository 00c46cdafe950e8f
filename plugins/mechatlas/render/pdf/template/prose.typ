// Prose trees become content. A string is only ever shown, never evaluated.
#import "style.typ": *
#import "inserts.typ": captioned, note, subheading
#import "maths.typ": maths
#import "table.typ": prose-table

// Each link leaves a mark, from which its target lists the pages that use it.
#let pointer(node, body) = {
  if node.anchor != none {
    let shown = if node.to == "term" {
      underline(stroke: (paint: rgb("#c2410c"), thickness: 0.5pt, dash: "densely-dotted"), offset: 2pt, body)
    } else {
      text(fill: accent, body)
    }
    link-to(node.anchor, shown)
    [#metadata(none)#label("use-" + node.anchor)]
  } else {
    web-link(node.url, body)
  }
}

// Only the pages before a section count. A list in it would move the marks that it lists, and might never settle.
#let used-on(anchor, section) = context {
  let uses = (:)
  for mark in query(selector(label("use-" + anchor)).before(section)) {
    let place = mark.location().position()
    if str(place.page) not in uses { uses.insert(str(place.page), place) }
  }
  if uses.len() > 0 {
    if uses.len() == 1 [Page ] else [Pages ]
    text(fill: accent, uses.pairs().map(((page, place)) => link(place, page)).join(", "))
  }
}

// A writer for each kind of node. It is given `prose`, with which to set the node's children.
#let writers = (
  Paragraph: (node, prose) => prose(node.children) + if not node.tight { parbreak() },
  Heading: (node, prose) => subheading(node, [#prose(node.children)]),
  Figure: (node, prose) => captioned(node, [#prose(node.children)]),
  Maths: (node, _) => maths(node),
  Footnote: (node, prose) => note(node, [#prose(node.children)]),
  Quote: (node, prose) => quote(block: true, [#prose(node.children)]),
  List: (node, prose) => {
    let items = node.children.map(item => [#prose(item.children)])
    if node.start == none { list(..items) } else { enum(start: node.start, ..items) }
  },
  Table: (node, prose) => prose-table(node.children.map(row => row.children), prose),
  Code: (node, _) => raw(node.text, block: node.block),
  Divider: (..) => line(length: 100%, stroke: hairline),
  LineBreak: (..) => linebreak(),
  Emphasis: (node, prose) => emph([#prose(node.children)]),
  Strong: (node, prose) => strong([#prose(node.children)]),
  Verbatim: (node, prose) => prose(node.children),
  WebLink: (node, prose) => web-link(node.url, [#prose(node.children)]),
  Link: (node, prose) => pointer(node, [#prose(node.children)]),
)

#let prose(nodes) = for node in nodes {
  if type(node) == str { node } else { writers.at(node.kind)(node, prose) }
}

#let styled(runs) = for run in runs {
  let body = if run.script == "sub" { sub(run.text) } else if run.script == "sup" { super(run.text) } else { run.text }
  if run.italic { emph(body) } else { body }
}
