// What a popover holds on the site: the structures, the key terms and the references. Also the systems and benchmarks.
#import "style.typ": *
#import "across.typ": chart, scores, system
#import "prose.typ": prose, styled, used-on

#let small(..parts) = block(above: 0.7em, fine(
  size: 7.5pt,
  fill: muted,
  parts.pos().filter(part => part != none).join(h(1em)),
))

#let name(term) = block(
  sticky: true,
  below: 0.6em,
  target(term.anchor, "Entry") + text(size: 11pt, weight: "bold", term.name),
)

#let account(term) = {
  set text(size: 9.5pt)
  prose(term.description)
  small(
    if term.aliases != () { "Also written: " + term.aliases.join(", ") + "." },
    if term.uberon != none { link(term.uberon_url, text(fill: accent, term.uberon)) },
    used-on(term.anchor, <back-matter>),
  )
}

#let structure(term) = {
  let words = {
    set par(justify: false)
    name(term)
    block(below: 0.9em, sans(size: 7.5pt, fill: muted, prose(term.placement)))
    text(size: 10pt, term.summary)
    if term.figure_note != none { small(term.figure_note) }
  }
  let drawing = if term.locator != none {
    picture(term.locator, 100%)
    block(above: 3pt, fine(size: 6pt, fill: muted, term.locator.caption))
  }
  let is-tall = is-long(term.name, term.placement, term.summary, term.figure_note, term.locator)
  block(
    breakable: is-tall,
    sticky: true,
    width: 100%,
    above: 1.1em,
    below: 0.8em,
    stroke: (top: hairline),
    inset: (top: 8pt),
    {
      if drawing == none { words } else if is-tall { words + block(width: 160pt, drawing) } else {
        grid(
          columns: (1fr, 160pt),
          column-gutter: 14pt,
          words, drawing,
        )
      }
    },
  )
  account(term)
}

#let key-term(term) = {
  v(0.5em)
  name(term)
  text(size: 9.5pt, term.summary + " ") + account(term)
}

#let benchmark(it) = {
  v(0.5em)
  name(it.term)
  block(sticky: true, below: 0.9em, sans(size: 7.5pt, fill: muted, prose(it.term.placement)))
  text(size: 9.5pt, it.term.summary + " ") + account(it.term)
  if it.tested != () { small[Used to test: #it.tested.map(card => prose((card,))).join(", ").] }
  after-first-try(() => scores(it.lines, "Best score"))
}

#let reference(work) = {
  par(hanging-indent: 1.4em, text(size: 9.5pt, {
    styled(work.reference)
    if work.link != none { " " + web-link(work.link.target, work.link.text) }
  }))
  block(above: 0.6em, inset: (left: 1.4em), sans(size: 7.5pt, fill: muted, {
    if work.about != () { text(weight: 600, work.about_heading + ". ") + styled(work.about) + " " }
    if not data.is_course_pack { used-on(work.anchor, <references>) }
  }))
}

#let references() = context {
  // Until the chapters have been set, the references would only have to be set again, to list their pages.
  let is-ready = all-parts == () or query(<chapter-set>) != ()
  set par(justify: false, leading: 0.5em)
  for work in all-works {
    block(breakable: is-long(work.reference, work.link, work.about), below: 1em, {
      target(work.anchor, "Reference")
      if is-ready { reference(work) }
    })
  }
}

#let back-matter() = {
  // In a handout these run on as sections of its one card.
  let section(title) = heading(level: if is-handout { 2 } else { 1 }, title)
  [#metadata(none)<back-matter>]
  if data.structures != () {
    section[Anatomy]
    if data.figure_credit != none { block(sticky: true, fine(size: 7pt, fill: muted, data.figure_credit)) }
    for term in data.structures { structure(term) }
  }
  if data.key_terms != () {
    section[Key Terms]
    for term in data.key_terms { key-term(term) }
  }
  if all-systems != () {
    section[Systems]
    if data.progress_chart != none { chart(data.progress_chart) }
    aside[Each score is held against the human band by the rules that give a card its rating. Systems took different
      tests, so these tables are no ranking. The cards give each result's limits in full.]
    for it in all-systems { after-first-try(() => system(it)) }
  }
  if data.benchmarks != () {
    section[Benchmarks]
    for it in data.benchmarks { benchmark(it) }
  }
  if all-works != () {
    [#metadata(none)<references>]
    section[References]
    references()
  }
}
