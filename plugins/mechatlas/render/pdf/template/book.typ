// The page, the headings and the order of the book.
#import "style.typ": *
#import "prose.typ": prose
#import "front.typ": contents, method, overview, title-page
#import "card.typ": chapter
#import "back.typ": back-matter, references

#let margin = (x: 30mm, top: 27mm, bottom: 25mm)
#let narrowest-line = 210mm - 2 * margin.x - 28pt // On A4, inside a part's panel.

// A handout is its card's authors' work. A book is the atlas's.
#let authors = {
  let cards = all-parts.map(part => part.cards).flatten()
  let byline = if is-handout and cards.len() == 1 { cards.first().byline }
  if byline != none { byline.authors.map(author => author.name) } else { (data.site_info.author,) }
}

// Handouts share the layout of what they have in common, as long as their styles are equal. So a handout's own title is
// set in a scope of its own, and no style below refers to `data`.
#{
  set document(title: data.title, author: authors.filter(name => name != none), description: data.subtitle)
  parbreak()
}
#set text(font: serif-fonts, size: 10.5pt, fill: ink, lang: "en", region: "gb")
#set par(justify: true, leading: 0.62em, spacing: 1.1em)
#set list(indent: 0.2em, body-indent: 0.6em, spacing: 0.8em, marker: ([•], [–]))
#set enum(spacing: 0.8em)
#set table(
  stroke: (_, y) => (bottom: if y == 0 { 0.5pt + muted } else { hairline }),
  inset: (left: 0pt, right: 10pt, y: 4.5pt),
)
#show title: set text(size: 40pt, weight: "bold", hyphenate: false)
#show title: it => break-words(narrowest-line, 40pt, it)
#show raw.where(block: true): set block(width: 100%, fill: quiet, inset: 8pt, radius: 3pt)
#show raw.where(block: true): set par(justify: false)
#show quote.where(block: true): it => block(stroke: (left: 1.5pt + quiet.darken(10%)), inset: (y: 2pt), it)

// The margin has room for two lines.
#let shortened(title) = {
  let letters = title.clusters()
  if letters.len() > 90 { letters.slice(0, 90).join() + "…" } else { title }
}

#let running-title = shortened(if data.is_course_pack { data.title } else { data.site_info.name })

// The head names what the page starts in. A page that starts with a title needs none.
#let running-head = context {
  let previous = query(selector(<opening>).before(here())).at(-1, default: none)
  let next = query(selector(<opening>).after(here())).at(0, default: none)
  let place = if next != none { next.location().position() }
  let starts-with-title = place != none and place.page == here().page() and place.y < margin.top + 75pt
  if previous != none and not starts-with-title {
    fine(size: 7.5pt, fill: muted, grid(
      columns: (1fr, 1fr),
      column-gutter: 1em,
      running-title, align(right, shortened(previous.value)),
    ))
  }
}

#set page(
  paper: sys.inputs.paper,
  margin: margin,
  numbering: "1",
  header: running-head,
  footer: context align(center, sans(size: 8pt, fill: muted, str(here().page()))),
)

#let large = (size: 26pt, above: 0pt, below: 14pt)
#let section = (size: 15pt, above: 22pt, below: 10pt)
#let look(size: 0pt, above: 0pt, below: 0pt, ..style) = it => {
  set par(justify: false, leading: 0.4em)
  set text(size: size, hyphenate: false, ..style)
  set block(above: above, below: below)
  break-words(narrowest-line, size, it)
}
#let subsection = look(size: 9.5pt, above: 17pt, below: 8pt, font: sans-fonts, weight: 600)

#if is-handout {
  show heading.where(level: 1): look(..large, above: 10pt)
  show heading.where(level: 2): look(..section)
  show heading.where(level: 3): subsection
  if data.is_course_pack and data.title != data.site_info.name {
    block(width: 100%, stroke: (bottom: 1.5pt + accent), inset: (bottom: 9pt), fine(size: 13pt, weight: 600, data.title))
  }
  all-parts.map(part => chapter(part.cards.first())).join(pagebreak())
  if not data.is_course_pack { back-matter() } else if all-works != () {
    show heading.where(level: 1): set text(size: 15pt)
    v(22pt) + heading(level: 1)[References] + mark-opening("References") + references()
  }
} else {
  let matter(body) = {
    show heading.where(level: 1): it => {
      needs(230pt, above: 38pt)
      look(..large, below: 20pt)(it)
      mark-opening(it.body.text)
    }
    show heading.where(level: 2): look(..section)
    body
  }
  let part(number, group) = {
    show heading.where(level: 1): look(size: 15pt, below: 8pt, fill: accent)
    show heading.where(level: 2): look(..large)
    show heading.where(level: 2): set heading(supplement: [Chapter])
    show heading.where(level: 3): look(..section)
    show heading.where(level: 4): subsection
    // A later part runs on if most of the page is left. In a very large book, separate runs of pages save memory.
    if number == 1 or all-parts.len() > 8 { pagebreak() } else { needs(400pt, above: 60pt) }
    let breakable = is-long(group.within, group.title, group.description)
    block(width: 100%, fill: rgb("#eef5f7"), inset: 14pt, breakable: breakable, above: 0pt, below: 0pt, {
      eyebrow(("Part " + numbering("I", number), ..group.within).join(" · "))
      heading(level: 1, group.title)
      mark-opening(group.title)
      prose(group.description)
    })
    for card in group.cards {
      needs(190pt, above: 34pt)
      block(above: 0pt, below: 0pt, sticky: true, line(length: 100%, stroke: 1.5pt + accent))
      chapter(card)
    }
  }
  title-page()
  matter(contents() + overview(data.overview) + method(data.method))
  for (position, group) in all-parts.enumerate() { part(position + 1, group) }
  pagebreak(weak: true)
  matter(back-matter())
}
