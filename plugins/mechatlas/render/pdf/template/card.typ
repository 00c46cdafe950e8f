// A card as a chapter.
#import "style.typ": *
#import "prose.typ": prose
#import "blocks.typ": blocks

#let byline(it) = block(sticky: true, above: 1.3em, fine(size: 9.5pt, {
  let mark(number) = if number != none { super(typographic: false, size: 0.7em, str(number)) }
  it.authors.map(author => prose(author.link) + mark(author.affiliation)).join(", ", last: " and ")
  if it.affiliations != () {
    let places = it.affiliations.enumerate(start: 1).map(((number, name)) => if it.is_numbered { mark(number) } + name)
    linebreak() + text(size: 8pt, fill: muted, places.join(" · "))
  }
}))

#let opening(card) = {
  eyebrow((if is-handout { (data.site_info.name,) } + card.groups).join(" · "))
  let title = card.title
  target(card.anchor, "Mechanism", numbering: _ => title)
  [#in-card(2, card.title)#label(card.anchor)]
  mark-opening(card.title)
  if card.subtitle != none { block(sticky: true, text(size: 15pt, style: "italic", fill: muted, card.subtitle)) }
  if card.byline != none { byline(card.byline) }
  block(sticky: true, above: 1.4em, {
    set par(justify: false, leading: 1em)
    badge(card.ratings.measurement) + h(5pt) + graded(card.ratings)
  })
  block(above: 1.3em, par(justify: false, text(size: 11pt, prose(card.answer))))
  block(above: 1.2em, aside(card.status.join(" · ")))
  block(above: 1.8em, stroke: (left: 1.5pt + accent), inset: (left: 11pt, y: 2pt), {
    set par(justify: false)
    eyebrow("Example")
    text(size: 11.5pt, style: "italic", prose(card.example))
  })
}

// The references are left to the book's own list.
#let sections(card) = for section in card.sections.filter(section => section.anchor != "references") {
  let body = in-card(section.level + 1, section.title) + blocks(section.blocks)
  if section.anchor == "about" { block(breakable: is-long(section), above: 2em, body) } else { body }
}

#let chapter(card) = opening(card) + after-first-try(() => sections(card) + [#metadata(none)<chapter-set>])
