// What spans the cards: a chart on the common scale, and a system with its scores.
#import "style.typ": *
#import "prose.typ": prose

#let chart(it) = {
  for (position, picture) in it.plot.enumerate() {
    block(breakable: false, above: 1.4em, below: 0.9em, {
      set par(justify: false)
      if position == 0 {
        block(below: 0.7em, text(size: 12pt, weight: "bold", it.title))
        block(below: 1.1em, sans(size: 7.5pt, fill: muted, it.subtitle))
      }
      plot-picture(picture)
    })
  }
  block(below: 2em, fine(size: 7pt, fill: muted, it.notes.join(" ")))
}

#let scores(lines, heading) = if lines != () {
  let small(body) = " " + text(size: 6.5pt, fill: muted, body)
  let cells(line) = (
    fit-words(prose((line.card,)), words: line.card.children.join()),
    fit-words(line.metric, words: line.metric),
    line.people,
    fit-words(line.score + small(line.system), words: line.score + " " + line.system),
    badge(line.standing, short: true, size: 6.5pt) + small(line.caveat),
  )
  let names = ("Mechanism", "Test", "People", heading, "Standing")
  block(above: 0.5em, fine(size: 7pt, table(
    columns: (1fr, 1.7fr, 0.6fr, 1.3fr, 1.35fr),
    inset: (left: 0pt, right: 6pt, y: 4pt),
    table.header(..names.map(name => text(size: 6.5pt, weight: 600, fill: muted, name))),
    ..lines.map(cells).flatten(),
  )))
}

#let system(it) = {
  block(sticky: true, above: 1.6em, below: 0.6em, {
    set par(justify: false, spacing: 0.6em)
    text(size: 11pt, weight: "bold", it.name) + h(0.8em) + sans(size: 7.5pt, fill: muted, it.facts.join(" · "))
    parbreak()
    text(size: 9.5pt, it.answer)
  })
  scores(it.lines, "Score")
  let listed(lead, cards) = if cards != () [#lead #cards.map(card => prose((card,))).join(", "). ]
  if it.curves + it.mentioned != () {
    aside(listed("Its curves are in", it.curves) + listed("Mentioned in", it.mentioned))
  }
}
