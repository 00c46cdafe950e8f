// A writer for each kind of block that a section can hold.
#import "style.typ": *
#import "prose.typ": prose
#import "evidence.typ": loci, rating, study
#import "research.typ": next-steps, signatures

#let definitions(it) = for item in it.items {
  block(sticky: true, above: 1.1em, below: 0.6em, strong(prose(item.name)) + if item.tag != "" { qualifier(item.tag) })
  prose(item.text)
}

// A course pack has no glossary.
#let link-to-glossary(anchor, body) = if data.is_course_pack { body } else { link-to(anchor, body) }

#let locators(group) = {
  let tile(it) = {
    block(below: 5pt, picture(it, 100%))
    fit-words(link-to-glossary(it.anchor, sans(size: 7.5pt, fill: accent, it.name)) + qualifier(it.caution))
  }
  set par(justify: false, leading: 0.4em)
  let rows = group.items.chunks(3)
  for (number, row) in rows.enumerate(start: 1) {
    block(breakable: is-long(row, data.figure_credit), above: 1.2em, {
      grid(columns: (1fr,) * 3, column-gutter: 14pt, ..row.map(tile))
      if number == rows.len() and data.figure_credit != none {
        block(above: 1.2em, fine(size: 6pt, fill: muted, data.figure_credit))
      }
    })
  }
}

#let panel-styles = (contested: (rgb("#fcf5e4"), 1em), searched: (rgb("#f7f6f2"), 0.95em))

#let labelled-panel(it) = {
  let (ground, size) = panel-styles.at(it.style, default: (quiet, 1em))
  panel(ground, eyebrow(it.label) + text(size: size, prose(it.content)))
}

#let key-terms(it) = panel(
  rgb("#eef5f7"),
  breakable: it.items.len() > 6 or it.items.any(item => is-long(item, limit: 700)),
  fine(it.items.map(prose).join(parbreak())),
)

#let about(it) = fine({
  prose(it.provenance)
  parbreak()
  [Cite as: #prose(it.citation.apa)]
})

#let writers = (
  text: it => prose(it.content),
  panel: labelled-panel,
  definitions: definitions,
  locators: locators,
  key-terms: key-terms,
  rating: rating,
  signatures: signatures,
  next-steps: next-steps,
  loci: loci,
  study: study,
  about: about,
)

#let blocks(items) = for item in items { writers.at(item.kind)(item) }
