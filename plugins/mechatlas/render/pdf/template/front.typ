// The title page, the contents, the overview and the method.
#import "style.typ": *
#import "research.typ": agenda
#import "prose.typ": prose
#import "across.typ": chart
#import "evidence.typ": explanation, plot

#let title-page() = page(header: none, footer: none, {
  set par(justify: false)
  v(1fr)
  line(length: 46pt, stroke: 3pt + accent)
  v(8pt)
  title(data.title)
  block(width: 85%, above: 1.8em, text(size: 16pt, style: "italic", fill: muted, data.subtitle))
  if data.site_info.author != none { block(above: 3.2em, text(size: 13pt, data.site_info.author)) }
  let edition = if data.site_info.editions.own != none { "Edition " + data.site_info.editions.own }
  let facts = (edition, data.overview.size, data.overview.as_of).filter(it => it != none)
  block(above: 1.4em, sans(size: 10pt, facts.join(" · ")))
  v(2fr)
  for notice in (data.overview.caution, data.site_info.copyright) { if notice != none { aside(notice) } }
  if data.site_info.url != none { aside(web-link(data.site_info.url.target, text(fill: muted, data.site_info.url.text))) }
})

#let contents() = {
  show outline.entry.where(level: 1): set block(above: 1.15em)
  show outline.entry.where(level: 1): set text(weight: "bold")
  show outline.entry.where(level: 1): set outline.entry(fill: none)
  set outline.entry(fill: text(fill: muted, repeat(gap: 0.35em)[.]))
  // The page's number would otherwise join a right-to-left title, and change places with it.
  show outline.entry: it => if it.body().at("text", default: "").contains(regex("[\u{590}-\u{8ff}]")) {
    show box: leader => sym.lrm + leader
    it
  } else { it }
  outline(
    title: [Contents],
    depth: 2,
    indent: 1.2em,
    target: heading.where(level: 1).or(heading.where(level: 2, supplement: [Chapter])),
  )
}

#let overview(it) = {
  pagebreak()
  heading(level: 1)[Overview]
  if data.overview_chart != none { chart(data.overview_chart) }
  let totals(name, items) = (
    eyebrow(name)
      + v(3pt)
      + items
        .map(total => box(
          text(size: 13pt, weight: "bold", str(total.count)) + h(3pt) + badge(total.badge, short: true, size: 7pt),
        ))
        .join(h(7pt) + " ")
  )
  if it.sections == () [This atlas has no cards yet.] else {
    set par(justify: false, leading: 1em)
    block(below: 1.3em, totals("Of " + it.size, it.measured))
    block(below: 1.8em, totals("Against people", it.performance))
  }
  let names = ("Mechanism", "Measured", "Performance", ..it.loci.map(locus => locus.at(1)), "Page")
  let at-locus(state) = if state.value in ("studied", "no-study") {
    text(fill: muted, style: "italic", state.short)
  } else { badge(state, short: true, size: 6.5pt) }
  let qualifiers(ratings) = {
    let in-words(it) = lower(it.label) + if it.short_notes != () { " (" + it.short_notes.join(", ") + ")" }
    let grades = (ratings.certainty, ratings.likeness).filter(it => it != none).map(in-words)
    let words = (ratings.qualifier, ..grades).filter(it => it != none)
    if words != () { block(above: 5pt, text(size: 6pt, style: "italic", fill: muted, words.join(", "))) }
  }
  let row(card) = (
    fit-words(link-to(card.anchor, text(fill: accent, weight: 600, card.title))),
    badge(card.ratings.measurement, short: true, size: 6.5pt),
    badge(card.ratings.performance, short: true, size: 6.5pt)
      + qualifiers(card.ratings),
    ..card.loci.map(at-locus),
    context str(locate(label(card.anchor)).page()),
  )
  let section(group) = (
    table.cell(colspan: names.len(), inset: (x: 0pt, top: if group.rows == () { 10pt } else { 8pt }, bottom: 4pt), {
      text(font: "Libertinus Serif", size: if group.ancestors == () { 12pt } else { 10pt }, weight: "bold", group.title)
      h(0.8em) + text(size: 7pt, fill: muted, [#prose(group.description)])
    }),
    ..group.rows.map(row).flatten(),
  )
  if it.sections != () {
    after-first-try(() => fine(size: 7.5pt, hyphenate: false, table(
      columns: (1fr, auto, 1.15fr, ..it.loci.map(_ => auto), auto),
      inset: (left: 0pt, right: 4pt, y: 5pt),
      align: (x, _) => horizon + if x == names.len() - 1 { right } else { left },
      table.header(..names.map(name => text(size: 6.5pt, weight: 600, fill: muted, name.replace(" ", "\n")))),
      ..it.sections.map(section).flatten(),
    )))
    block(fine(size: 7pt, fill: muted, it.words.map(((word, meaning)) => strong(word + ". ") + meaning).join(" ")))
  }
  agenda(it.agenda)
}

#let method(it) = {
  heading(level: 1)[Method]
  set text(size: 9.5pt)
  prose(it.introduction)
  for section in it.sections {
    heading(level: 2, section.title)
    prose(section.text)
    if section.example != none { section.example.figures.map(plot).join() + explanation(section.example.explanation) }
  }
}
