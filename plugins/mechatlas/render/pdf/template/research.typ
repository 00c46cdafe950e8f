// A card's signatures and its next step, and the agenda.
#import "style.typ": *
#import "prose.typ": prose

// More studies than this go on in another table below.
#let most-columns = 5

#let signatures(it) = {
  block(sticky: true, fine(size: 8pt, fill: muted, it.introduction))
  let runs = if it.columns == () { ((),) } else { range(it.columns.len()).chunks(most-columns) }
  for (number, run) in runs.enumerate() {
    let title(column) = column.label + if column.is_theory { ", theory" }
    let outcome(cell) = if cell == none { text(fill: muted, "–") } else { pdf.artifact(cell.mark + " ") + cell.short }
    let cells(row) = (
      table.cell(breakable: is-long(row), fit-words({
        text(weight: 600, row.name)
        if number == 0 { block(above: 0.6em, text(size: 7pt, fill: muted, prose(row.description))) }
      })),
      badge(row.overall, short: true, size: 6.5pt),
      ..run.map(position => outcome(row.cells.at(position))),
    )
    let names = ("Signature", "In AI", ..run.map(position => title(it.columns.at(position))))
    block(above: 1em, fine(size: 7.5pt, table(
      columns: (1fr, auto, ..run.map(_ => 5.9em)),
      inset: (left: 0pt, right: 6pt, y: 5pt),
      table.header(..names.map(name => fit-words(text(size: 6.5pt, weight: 600, fill: muted, name)))),
      ..it.rows.map(cells).flatten(),
    )))
  }
}

#let step(it) = prose(it.text) + qualifier(lower(it.gain.label + "; " + it.need.label))

#let next-steps(it) = {
  par(step(it.first))
  if it.proposed_test != () {
    eyebrow("A design for a fair test")
    prose(it.proposed_test)
  }
}

#let agenda(it) = if it.rows != () {
  heading(level: 2)[Agenda]
  block(sticky: true, fine(size: 8pt, fill: muted, it.order))
  let cells(row) = {
    let first = row.steps.first()
    (
      fit-words(link-to(row.anchor, text(fill: accent, weight: 600, row.title))),
      table.cell(breakable: is-long(row.title, first), fit-words({
        prose(first.text)
        if row.proposed_test != "" { block(above: 0.7em, text(fill: muted, "Proposed test: " + row.proposed_test)) }
      })),
      first.gain.label,
      first.need.label,
    )
  }
  after-first-try(() => fine(size: 7.5pt, table(
    columns: (1fr, 3.4fr, auto, auto),
    inset: (left: 0pt, right: 7pt, y: 5pt),
    table.header(..("Mechanism", "Step", "Adds", "Needs").map(name => text(weight: 600, fill: muted, name))),
    ..it.rows.map(cells).flatten(),
  )))
  block(fine(size: 7pt, fill: muted, it.gains.map(((name, meaning)) => strong(name + ". ") + meaning).join(" ")))
}
