language-name = Deutsch
list-and = { $first } und { $last }
list-or = { $first } oder { $last }

## The button's two gestures, and what they do. Both labels share one line.
gesture-press = KURZ
gesture-hold = LANG
label-next = Weiter
label-choose = Wählen
label-select = Auswahl
label-pick = Nehmen
label-enter = Eingabe
label-yes = Ja
label-no = Nein
label-done = Fertig
label-camera = Kamera
label-more = Mehr
label-menu = Menü
label-cancel = Abbruch
label-back = Zurück
label-scan = Scannen
label-retry = Nochmal
label-trying = Moment…
label-hints = Tipps
label-correct = Klären
label-edit = Ändern
label-enlarge = Größer
label-speed = Tempo
label-skip = Ende
label-start = Starten
label-stay = Bleiben
label-show = Zeigen
switch-on = An
switch-off = Aus

## The key beside a board.
legend-wrong = Falsch
legend-mended = Berichtigt
legend-unclear = Unklar
legend-inferred = Gefolgert
legend-written = Von Ihnen
legend-solved = Gelöst
legend-clue = Vorgabe

## Levels and kinds. The words of a kind are joined with spaces, and the first gets a capital.
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-easy-needs = Braucht nur Singles.
level-medium-needs = Braucht Paare und Ähnliches.
level-hard-needs = Braucht Wings und Ähnliches.
level-expert-needs = Braucht Ketten.
level-easy-killer-needs = Braucht Käfigkombinationen.
level-medium-killer-needs = Braucht die 45er-Regel.
kind-classic = Klassisch
kind-diagonal = Diagonal
kind-jigsaw = Chaos
kind-killer = Killer
kind-windoku = Windoku
kind-anti-king = Anti-König
kind-anti-knight = Anti-Springer
kind-consecutive = Nachbarzahlen
kind-extra-regions = Extraregionen
kind-greater = Vergleich
kind-kropki = Kropki
kind-non-consecutive = Ohne Nachbarzahlen
kind-overlap = Überlappend
kind-parity = Gerade-Ungerade
kind-thermo = Thermo
kind-xv = XV
variety-wordoku = Wordoku
variety-mixed = Regelmix
variety-words = WORTSPIEL MONDLICHT BUCHLADEN LANDWIRTE
arrangement-samurai = Samurai
arrangement-twin = Zwilling
arrangement-butterfly = Schmetterling
arrangement-flower = Blume
arrangement-sohei = Sohei
arrangement-windmill = Windmühle

## Menus.
menu-resume = Weiterspielen
menu-new-game = Neues Spiel
menu-settings = Einstellungen
menu-enter = Rätsel eingeben
menu-language = Sprache
menu-help = Hilfe
menu-scan = Rätsel scannen
menu-power-off = Ausschalten
menu-this-puzzle = Dieses Rätsel
menu-photo = Lösung im Foto
menu-grid = Lösung als Gitter
menu-hint = Tipp
menu-check-page = Meine Ziffern prüfen
menu-play = Hier spielen
menu-share = Teilen
menu-watch = Beim Lösen zusehen
menu-settle = Unklare Felder klären
menu-edit = Ein Feld ändern
menu-change-kind = Variante ändern
menu-scan-another = Nächstes scannen
menu-mend = Berichtigen
menu-which-kind = Welche Variante?
menu-another-kind = Andere Variante
mix-title = Selbst mischen
mix-detail = Größe und Regeln frei wählen.
mix-size = Größe
mix-size-detail = 5×5 und 7×7 gibt es nur als Chaos.
mix-grids = Gitter
mix-grids-detail = Ein Gitter oder mehrere überlappende.
mix-all-marks = Alle Zeichen
mix-all-marks-detail = Wo ein Punkt, X oder V passt, steht das Zeichen auch.
mix-letters = Buchstaben
mix-letters-detail = Die Buchstaben eines Wortes stehen der Reihe nach für 1 bis 9.
mix-not-made = Mit diesen Regeln wurde keins gefunden. Noch einmal versuchen, oder weniger Regeln oder eine leichtere Stufe wählen.
menu-paused = Pause
menu-check = Prüfen
menu-undo = Rückgängig
menu-carry-on = Weitermachen
menu-main = Hauptmenü
replace-title = Spiel aufgeben?
replace-keep = Behalten
replace-start = Neues beginnen
replace-detail = Es wird nur ein Spiel gespeichert. Das angefangene geht verloren.

## Settings.
setting-auto-capture = Auto-Scan
setting-auto-capture-detail = Scannt ohne Tastendruck, sobald es sicher ist.
setting-no-spoilers = Nichts verraten
setting-no-spoilers-detail = Zeigt zuerst Tipps und Prüfung, nicht die Lösung.
setting-large-print = Großschrift
setting-large-print-detail = Zeigt das Gitter Block für Block.
setting-clashes = Konflikte
setting-clashes-detail = Markiert doppelte Ziffern gleich bei der Eingabe.

## The viewfinder. Advice is a short command, with no full stop.
aim-starting = Kamera startet…
aim-reading = Wird gelesen…
aim-point = Auf ein Sudoku richten
aim-again = Drücken: erneut scannen
aim-still = Stillhalten
aim-press = Zum Scannen drücken
aim-low-power = Netzteil zu schwach
advice-closer = Gehen Sie näher heran
advice-steadier = Halten Sie ruhiger
advice-light = Sorgen Sie für mehr Licht
advice-glare = Meiden Sie die Spiegelung
advice-whole = Zeigen Sie das ganze Gitter
advice-sheet = Zeigen Sie alle Gitter
advice-uncover = Decken Sie das Gitter auf

## Verdicts.
verdict-solved = Gelöst
verdict-by-hand = Nach Ihrer Abschrift
verdict-by-hand-text = Ihre Ziffern sind die Vorgaben.
verdict-by-clues = Nur mit Vorgaben gelöst
verdict-by-clues-text = Es hat noch andere Regeln.
verdict-ready = Bereit für Tipps
verdict-ready-text = Es hat genau eine Lösung.
symbols-unprinted = ? ist ein Zeichen, das auf der Seite fehlt.
symbols-numbered = Zahlen stehen für die Zeichen der Seite.
standing-right =
    { $count ->
        [one] Bisher 1 richtig
       *[other] Bisher alle { $count } richtig
    }
standing-unchecked = { $right } richtig, { $count } unklar
standing-mistakes = { $count } Fehler
standing-complete = Fertig und richtig
no-grid = Kein Sudoku gefunden
no-grid-text = { $advice } und scannen Sie erneut.
no-grid-unexplained = Es war kein Gitter mit Ziffern zu erkennen.
ask-clues = Sind das die Vorgaben?
ask-clues-text = Fette Ziffern wären Vorgaben, schräge Einträge.
ask-all-clues = Alles Vorgaben?
ask-all-clues-text = Die Ziffern sind verschieden gedruckt.
ask-rule = { $kind }?
ask-rule-text = Eine weitere Regel ist nötig. Nennt die Seite diese?
ask-no-rule = Ein normales Sudoku?
ask-no-rule-text = Die Vorgaben reichen nicht. Gelten nur die üblichen Regeln?
ask-marks-text = Die Zeichen können mehreres bedeuten. Ist dies gemeint?
ask-boxes = Hat es Blöcke?
ask-boxes-text = Es sind keine zu sehen. Ist es ein Sudoku mit diesen?
ask-grids = Sind es { $count } Gitter?
ask-grids-text = Der Umriss lässt das offen.
many-solutions = Mehrere Lösungen
many-solutions-text = Fehlt eine Vorgabe oder Regel? Zum Ergänzen lang drücken.
gave-up = Abgebrochen
gave-up-text = Die Suche war zu lang. Fehlt eine Vorgabe? Zum Ergänzen lang drücken.
unknown-rules = Unbekannte Regeln
unknown-rules-text = Dieses Rätsel hat Regeln, die sudokam nicht kennt.
no-solution = Keine Lösung
no-solution-text = { $cause } Ein Druckfehler? Zum Ändern lang drücken.
no-solution-repeat = Die markierten Vorgaben kollidieren.
no-solution-cage = Der markierte Käfig geht nicht auf.
no-solution-total = Die Gesamtsumme stimmt nicht.
no-solution-marks = Die markierten Felder verletzen eine Regel.
no-solution-hidden = Nicht alle Vorgaben können stimmen.
unsure = Nicht sicher
unsure-cells =
    { $count ->
        [one] 1 Feld unklar
       *[other] { $count } Felder unklar
    }
unsure-sums =
    { $count ->
        [one] 1 Summe unklar
       *[other] { $count } Summen unklar
    }
unsure-edges =
    { $count ->
        [one] 1 Linie unklar
       *[other] { $count } Linien unklar
    }
unsure-things = { $count } Stellen unklar
unsure-again = Scannen Sie erneut
unsure-advised = { $advice } und scannen Sie erneut
unsure-correct = { $retake }, oder drücken Sie lang zum Klären.
unsure-retake = { $retake }.
lines = Linien passen nicht
lines-text = So gelesen { $fault }. Zum Ändern lang drücken.
lines-region = hat die Region in Zeile { $row }, Spalte { $column } die Größe { $count }
lines-cage = hat der Käfig in Zeile { $row }, Spalte { $column } die Größe { $count }
lines-sums = hat der Käfig in Zeile { $row }, Spalte { $column } { $count ->
        [0] keine Summe
       *[other] mehrere Summen
    }
lines-other = ergeben sie kein Rätsel

## Why a grid that is plainly seen gets no solution.
cause-few-clues = Zu wenige Vorgaben
cause-no-clues-text = Das Gitter ist leer. Nehmen Sie ein Rätsel mit Vorgaben.
cause-few-clues-text =
    { $count ->
        [one] Nur 1 Vorgabe ist lesbar. Ein klassisches Sudoku braucht mindestens 17.
       *[other] Nur { $count } Vorgaben sind lesbar. Ein klassisches Sudoku braucht mindestens 17.
    }
cause-broken = Seite flach hinlegen
cause-broken-text = Die Linien treffen sich nicht. Legen Sie eine ganze Seite flach hin.
cause-clashing = Kein Sudoku
cause-clashing-text = Die Ziffern kollidieren überall. Es ist eine Tabelle oder ein anderes Spiel.

## Correcting a scan. The answers stand in a narrow list.
correct-pick = Feld wählen
correct-left = noch { $count }
correct-cell = Zeile { $row }, Spalte { $column }
correct-sum = Summe des Käfigs?
correct-cage-edge = Eine Käfiggrenze?
correct-region-edge = Eine Regionsgrenze?
correct-mark = Welches Zeichen?
correct-side = Welche Seite?
answer-line = Ja, eine Linie
answer-no-line = Keine Linie
answer-above = Oben
answer-below = Unten
answer-left = Links
answer-right = Rechts
answer-another-cell = Anderes Feld
answer-kind = Variante
answer-empty = Leer
answer-clue = Vorgabe { $digit }
answer-written = Eintrag { $digit }
answer-other-clue = Andere Vorgabe
answer-other-written = Anderer Eintrag
answer-cage-sum = Käfigsumme
answer-cage-edge = Käfiggrenze
answer-region-edge = Regionsgrenze
answer-mark = Ein Zeichen
answer-inside = Im Feld
answer-below-left = Links unten
answer-below-right = Rechts unten
answer-no-dot = Kein Punkt
answer-no-sign = Kein Zeichen
answer-no-shape = Keine Form
answer-white-dot = Weißer Punkt
answer-black-dot = Schwarzer Punkt
answer-x = X
answer-points-up = Spitze oben
answer-points-left = Spitze links
answer-points-right = Spitze rechts
answer-points-down = V, Spitze unten
answer-other-sign = Anderes
answer-tube = Thermometer
answer-thin-line = Dünne Linie
answer-circle = Kreis
answer-square = Quadrat
answer-no-sum = Keine Summe
answer-sum = Summe { $sum }
rules-title = Regeln
rules-diagonal = Diagonal
rules-diagonal-detail = Beide Diagonalen enthalten jede Ziffer.
rules-windoku = Windoku
rules-windoku-detail = Jedes getönte Fenster enthält jede Ziffer.
rules-killer = Killer
rules-killer-detail = Jeder Käfig ergibt seine Summe.
rules-jigsaw = Chaos
rules-jigsaw-detail = Die Regionen sind keine Blöcke.
rules-anti-king-detail = Gleiche Ziffern berühren sich nie, auch nicht über Eck.
rules-anti-knight-detail = Gleiche Ziffern trennt nie ein Springerzug.
rules-consecutive-detail = Ziffern an einem weißen Punkt unterscheiden sich um 1.
rules-extra-regions-detail = In einer getönten Region wiederholt sich keine Ziffer.
rules-greater-detail = Jedes Zeichen zeigt auf die kleinere Ziffer.
rules-kropki-detail = Weißer Punkt: Differenz 1. Schwarzer Punkt: das Doppelte.
rules-non-consecutive-detail = Ziffern Seite an Seite unterscheiden sich nie um 1.
rules-overlap-detail = Mehrere Gitter teilen sich Blöcke.
rules-parity-detail = Kreise sind ungerade, Quadrate gerade.
rules-thermo-detail = Auf einem Thermometer steigen die Ziffern von der Kugel an.
rules-xv-detail = Ziffern an einem X ergeben 10, an einem V 5.
rules-all-given = Alle Zeichen
rules-all-given-detail = Wo kein Zeichen steht, gilt seine Regel nicht.
rules-tall = Hohe Blöcke
rules-tall-detail = Die Blöcke sind höher als breit.
rules-other = Andere Regeln
rules-other-detail = Es hat Regeln, die hier fehlen.

## Watching it solve.
watch-move = Zug { $count }
watch-found =
    { $count ->
        [one] In 1 Zug gefunden
       *[other] In { $count } Zügen gefunden
    }
watch-skipped = Zum Ende gesprungen

## Entering a puzzle by hand.
enter-title = Vorgaben eingeben
enter-clues =
    { $count ->
        [one] 1 Vorgabe
       *[other] { $count } Vorgaben
    }
enter-text = Nach dem letzten Feld kommt das Menü.
enter-solve = Lösen
enter-row-up = Eine Zeile zurück
enter-size = Größe
enter-clear = Alles löschen

## Sharing, and help.
share-title = Mit dem Handy scannen
share-solution-only = Nur die Lösung
share-numbered = Zeichen als Zahlen
share-too-long = Der Link ist zu lang für einen QR-Code auf dieser Anzeige.
help-scan = Scannen
help-scan-text = Richten Sie die Kamera auf ein ganzes Sudoku und drücken Sie die Taste. Bei unklaren Ziffern fragt es nach.
help-button = Eine Taste
help-button-text = Kurz drücken geht weiter. Lang drücken wählt aus oder öffnet ein Menü. Die unterste Zeile nennt beides.
help-more = Tipps und Spiele
help-more-text =
    Auf der Lösung lang drücken: Tipps, Spielen, Teilen.
    sudokam, Version { $version }

## The kiosk.
invite-aim = Auf ein Sudoku richten
invite-press = Taste drücken
invite-answer = Lösung ansehen
idle-title = Noch da?
idle-text =
    { $count ->
        [one] Ihr Rätsel wird in 1 Sekunde gelöscht. Drücken Sie, um es zu behalten.
       *[other] Ihr Rätsel wird in { $count } Sekunden gelöscht. Drücken Sie, um es zu behalten.
    }
kiosk-finish = Besuch beenden
kiosk-operator = Personal
kiosk-leave = Verlassen
code-title = Code
code-wrong = Falscher Code
code-wrong-text = Dieses Menü ist für das Personal.
code-locked = Zu viele Versuche
code-locked-text =
    { $count ->
        [one] In 1 Minute geht es wieder.
       *[other] In { $count } Minuten geht es wieder.
    }
counts-title = Statistik
counts-all = Alle Tage
counts-visitors = Besucher
counts-scans = Aufnahmen
counts-solved = Gelöst
counts-unsure = Unklar
counts-no-solution = Keine Lösung
counts-many-solutions = Mehrere Lösungen
counts-no-grid = Kein Sudoku
counts-games = Spiele
counts-won = Gewonnen

## Power.
power-confirm = Ausschalten?
power-stay = Anlassen
power-now = Jetzt ausschalten
power-going = Schaltet aus
power-going-text = Erst ausstecken, wenn das grüne Licht nicht mehr blinkt.
power-refused = Bleibt eingeschaltet
power-refused-text = Das System ist nicht heruntergefahren. Versuchen Sie es erneut über das Menü.
battery-level = { $percent } %
battery-low = Akku schwach
battery-low-text = Bitte bald aufladen.
battery-empty = Akku leer
battery-empty-text = Das Gerät schaltet aus. Laden Sie es vor dem nächsten Start.

## Stored files.
file-not-saved = Nicht gesichert
file-saving-off = Speichern ist aus
file-saving-off-text =
    Sie können weitermachen, doch ohne Strom gehen Änderungen verloren.
    { $reason }
file-read-only = Die Karte ist schreibgeschützt.
file-full = Die Karte ist voll.
file-unwritable = Der Ordner ist nicht beschreibbar.
file-game-newer = Spielstand ist neuer
file-settings-newer = Einstellungen sind neuer
file-counts-newer = Statistik ist neuer
file-newer-text = Die Datei stammt von einem neueren sudokam. Sie bleibt, wie sie ist; nichts wird gespeichert.
file-best-newer = Bestzeiten sind neuer
file-best-damaged = Bestzeiten beschädigt
file-best-damaged-text = Die im Spielstand bleiben erhalten.
file-game-damaged = Spielstand beschädigt
file-game-damaged-text = Beginnen Sie im Menü ein neues Spiel.
file-settings-damaged = Einstellungen beschädigt
file-settings-damaged-text = Es gelten die üblichen Einstellungen.
file-counts-damaged = Statistik beschädigt
file-counts-damaged-text = Die Zählung beginnt neu.
file-set-aside = Die Datei wurde beiseitegelegt. { $sequel }

## The check of the device: each part's name, and what is said of it.
checkup-title = Gerät prüfen
checkup-camera = Kamera
checkup-camera-text = Sie liefert Bilder mit { $size }.
checkup-panel = Anzeige
checkup-panel-text = Sie läuft als { $preset }, ohne Fehler.
checkup-buttons = Tasten
checkup-buttons-text = Keine klemmt oder prellt.
checkup-supply = Netzteil
checkup-supply-text = Es wurde keine Unterspannung gemeldet.
checkup-battery = Akku
checkup-battery-text = Ein Messchip meldet die Ladung.
checkup-no-battery-text = Kein Messchip gefunden. Am Netz ist keiner nötig.
checkup-storage = Speicher
checkup-storage-text = Gespeichertes bleibt nach dem Ausschalten erhalten.
checkup-no-storage-text = Es ist kein Ordner eingestellt, daher wird nichts gespeichert.
checkup-scanner = Scanner
checkup-scanner-text = Er ist weder ausgefallen noch hängen geblieben.
checkup-board = Platine
checkup-board-text =
    sudokam { $version }
    { $board }
problem-supply = Die Spannung war seit dem Start zeitweise zu niedrig.
remedy-supply = Stärkeres Netzteil oder kürzeres Kabel verwenden.
problem-in-memory = Gespeichertes geht beim nächsten Start verloren.
remedy-storage = Neues Image auf die Karte schreiben oder state_dir setzen.
problem-scanner = Er ist seit dem Start ausgefallen oder hing fest.
remedy-scanner = Er startet selbst neu. Bei Wiederholung sudokam aktualisieren.

## Parts that fail: a problem, and its remedy.
trouble-camera = Kamerastörung
trouble-panel = Anzeigestörung
trouble-buttons = Tastenstörung
trouble-scanner = Scannerstörung
trouble-text =
    { $problem }
    { $remedy }
job-scan-failed = Scan fehlgeschlagen
job-try-again =
    Versuchen Sie es erneut.
    { $reason }
job-gave-nothing = Versuchen Sie es erneut.
job-too-long = Es hat zu lange gedauert.
job-broke = In sudokam ist etwas schiefgegangen.
problem-not-a-pi = Dieser Rechner ist kein Raspberry Pi.
remedy-not-a-pi = `sudokam sim` startet dasselbe Gerät als Simulation.
problem-denied = Kein Zugriff auf { $path }.
remedy-denied = `sudo usermod -aG { $group } $USER` ausführen und neu anmelden.
problem-no-camera = Keine Kamera gefunden.
remedy-no-camera = USB-Kamera anschließen, oder ausschalten und das Flachkabel neu einstecken.
problem-no-program = rpicam-vid ist nicht installiert.
remedy-no-program = `sudo apt install rpicam-apps-lite` ausführen.
problem-no-ribbon = Keine Flachkabel-Kamera gefunden.
remedy-no-ribbon = Ausschalten und das Flachkabel neu einstecken. config.txt braucht camera_auto_detect=1.
problem-no-usb = Keine USB-Kamera gefunden.
problem-unplugged = Die Kamera wurde abgezogen.
remedy-plug-in = Einstecken, oder Anschluss oder Kabel wechseln.
problem-usb-not-built = Diese Fassung kann keine USB-Kameras nutzen.
remedy-usb-not-built = Unter Linux libclang-dev installieren und mit `--features usb` bauen.
problem-usb-format = /dev/video{ $number } liefert kein brauchbares Video.
remedy-usb-format = Nötig ist YUYV, NV12 oder MJPEG. Eine Flachkabel-Kamera heißt csi, nicht usb.
problem-camera-busy = Ein anderes Programm nutzt die Kamera.
remedy-camera-busy = Beenden Sie dieses Programm.
problem-camera-stopped = Die Kamera ist ausgefallen.
problem-camera-silent = Die Kamera sendet keine Bilder.
remedy-cable = Prüfen Sie ihr Kabel. Sie startet von selbst neu.
problem-pictures = Die Bilder der Kamera sind nicht lesbar.
remedy-pictures = Eine Kamera ist csi, usb, usb:N, ein Bild oder ein Bilderordner.
problem-no-spi = { $path } existiert nicht.
remedy-no-spi = dtparam=spi=on in /boot/firmware/config.txt eintragen, Display-Overlays entfernen, neu starten.
problem-spi = Die Anzeige nimmt keine Daten an.
remedy-spi = Sitz der Anzeige prüfen und spi_mhz senken.
problem-gpio = Die GPIO-Pins sind nicht nutzbar.
remedy-gpio = Raspberry Pi OS ab Bookworm mit eigenem Kernel verwenden.
problem-pin-busy = GPIO { $pin } ist schon belegt.
remedy-miso = dtoverlay=spi0-2cs,no_miso in /boot/firmware/config.txt eintragen und neu starten.
remedy-pin-busy = Das Programm oder Overlay entfernen, das ihn belegt; `gpioinfo` nennt es.
key-name = { $key ->
        [back] Zurück
        [up] Oben
        [down] Unten
        [left] Links
        [right] Rechts
       *[other] OK
    }
problem-stuck = Die Taste { key-name } klemmt.
remedy-stuck = Lösen, oder GPIO { $pin } auf Masseschluss prüfen.
problem-chatter = Die Taste { key-name } prellt.
remedy-chatter = An GPIO { $pin } nach einem losen Draht suchen.
problem-power-off = Das System verweigert das Ausschalten.
remedy-power-off = Das sudokam-Paket installieren; seine polkit-Regel erlaubt es.
problem-window = Es lässt sich kein Fenster öffnen.
remedy-window = Auf einem Desktop starten oder --window weglassen.

## Cells and units. A unit always follows "in", so it is in the dative.

hint-cell = z{ $row }s{ $column }
unit-row = Zeile { $number }
unit-column = Spalte { $number }
unit-box = Block { $number }
unit-window = Fenster { $number }
unit-region = der Region bei { $cell }
unit-cage = dem Käfig bei { $cell }
unit-diagonal = der fallenden Diagonale
unit-antidiagonal = der steigenden Diagonale
unit-box-at = dem Block bei { $cell }
unit-row-from = der Zeile ab { $cell }
unit-column-from = der Spalte ab { $cell }
unit-diagonal-from = der Diagonale ab { $cell } nach rechts
unit-antidiagonal-from = der Diagonale ab { $cell } nach links
unit-window-at = dem Fenster bei { $cell }
unit-extra-region = der grauen Region bei { $cell }
unit-rows = den Zeilen { $numbers }
unit-columns = den Spalten { $numbers }
unit-boxes = den Blöcken { $numbers }
unit-regions = den Regionen bei { $cells }

## Where to look, and what to do

hint-look-unit = Suchen Sie in { $unit }.
hint-look-zone = Addieren Sie ganze Zeilen, Spalten oder Blöcke.
hint-look-cages = Suchen Sie in den Käfigen bei { $cells }.
hint-look-digit = Wo kann die { $digit } stehen?
hint-look-pairs = Achten Sie auf Felder mit zwei Kandidaten.
hint-look-cell = Beginnen Sie bei { $cell }.
hint-put = Tragen Sie { $digit } in { $cell } ein.
hint-erase = Löschen Sie die { $digit } in { $cell }.
hint-restore = Bestimmen Sie die Kandidaten von { $cell } neu.
hint-from = { $digits } in { $cells }
hint-remove = Streichen Sie { $what }.
hint-remove-marked = Streichen Sie die rot markierten Kandidaten.

## Reasons

say-repeat = Die { $digit } in { $cell } ist falsch: In { $unit } steht sie schon in { $twin }.
say-wrong = Die { $digit } in { $cell } ist falsch: Mit ihr geht das Rätsel nicht auf.
say-wrong-for-another = Die { $digit } in { $cell } ist falsch: Die nächsten Schritte ergeben dort eine andere Ziffer.
say-wrong-for-twin = Die { $digit } in { $cell } ist falsch: Die nächsten Schritte ergeben eine { $digit } in { $twin }.
say-wrong-ruled-out = Die { $digit } in { $cell } ist falsch: Die nächsten Schritte schließen sie aus.
say-wrong-marks = In den Notizen von { $cell } fehlt die Ziffer, die dort hingehört.
say-last-cell = In { $unit } ist nur ein Feld leer. Es bekommt die fehlende Ziffer.
say-blocked = Wo passt die { $digit } in { $unit }? Die { $digit } in { $blockers } sperrt alle leeren Felder bis auf eines.
say-blocked-and-struck = Wo passt die { $digit } in { $unit }? Bis auf ein Feld ist sie überall gestrichen oder durch { $blockers } gesperrt.
say-struck = Wo passt die { $digit } in { $unit }? Sie ist in allen leeren Feldern bis auf eines gestrichen.
say-sees-all = Was passt in { $cell }? Das Feld sieht alle Ziffern bis auf eine.
say-sees-or-struck = Was passt in { $cell }? Schon gestrichen: { $struck }. Die anderen Ziffern sieht es bis auf eine.
say-locked = In { $unit } kann die { $digit } nur in { $other } stehen. Dort entfällt sie also überall sonst.
say-locked-seen = Ein Feld, das alle Plätze der { $digit } in { $unit } sieht, ist keine { $digit }.
say-naked = In { $cells } passen nur { $digits }. Diese Ziffern sind damit in { $unit } vergeben.
say-hidden = In { $unit } passen { $digits } nur in { $cells } und füllen diese Felder also aus.
say-fish = In { $bases } passt die { $digit } nur in { $covers }. Dort bleibt kein Platz für eine weitere.
say-finned = Entweder ist { $fins } eine { $digit }, oder die { $digit } steht in { $covers } nur in { $bases }.
say-xy-wing = Ist { $pivot } eine { $x }, so ist { $a } eine { $digit }. Ist es { $y }, so ist { $b } eine { $digit }. Eines der beiden ist also { $digit }.
say-xyz-wing = Ist { $pivot } eine { $x }, so ist { $a } eine { $digit }. Ist es { $y }, so ist { $b } eine { $digit }. Oder es ist selbst { $digit }.
say-w-wing = Wären { $a } und { $b } beide { $link }, gäbe es keine { $link } in { $unit }. Eines ist also { $digit }.
say-colours = Die Platzpaare der { $digit } hängen zusammen: Sie steht in { $first }, oder aber in { $second }.
say-colour-wrap = Aber { $cells } können nicht alle { $digit } sein, also ist es kein Feld ihrer Farbe.
say-colour-trap = Ein Feld, das beide Farben sieht, ist also keine { $digit }.
say-two-sets = Jede Menge hat einen Kandidaten mehr als Felder: { $first }; und { $second }.
say-sets = Nur eine kann die { $link } haben, und die andere braucht dann die { $digit }. Eine enthält also die { $digit }.
say-sets-twice = { $links } passen je nur in eine Menge. Jede hat also eine davon und all ihre übrigen Ziffern.
say-swap = Stünden in { $count ->
        [4] { $cells }
       *[other] den { $count } Feldern dieser Schleife
    } nur { $digits }, ließen sie sich tauschen: Die Lösung wäre nicht eindeutig.
say-grave = Ohne die überzähligen Kandidaten wäre jeder einer von zweien in Feld, Zeile, Spalte und Block: keine eindeutige Lösung.
say-escape = Also ist { $roof } eine { $extras }.
say-escape-locked = Aber { $roof } muss die { $digit } in { $unit } sein. Das andere Feld ist also { $extras }.
say-escape-subset = Also ist { $roof } eine { $extras }. Mit { $others } sind damit { $digits } in { $unit } vergeben.
say-rectangle-6 = In { $first } und { $second } passt die { $digit } nur in die Ecken. Eine { $digit } in { $cells } erzwänge diesen Tausch.
say-rectangle-hidden = In { $first } und { $second } passt die { $digit } nur in die Ecken. Eine { $other } in { $cells } erzwänge diesen Tausch.
say-either = Also gilt: { $first } oder { $last }.
say-loop = Die Enden schließen sich aus: eine Schleife. Jeder Ausschluss darin hat eine wahre Seite; was beiden widerspricht, entfällt.
say-each-digit = { $cell } ist { $digits }. Verfolgen Sie jeden Fall.
say-each-place = In { $unit } steht die { $digit } in { $cells }. Verfolgen Sie jeden Fall.
say-every-case = In jedem Fall ist { $cell } also keine { $digit }.
say-refuted = { $count ->
        [one] Das ist eine Sackgasse
       *[other] Jeder Weg ist eine Sackgasse
    }, also ist { $cell } keine { $digit }.
say-trial = Keine benannte Technik greift. Probieren Sie einen Kandidaten: Er verzweigt sich in { $count } Wege.
say-trial-example = Keine benannte Technik gefunden, also wird probiert. Hier ist ein Weg, der scheitert.
say-trial-rest = Eine volle Suche zeigt: Bis auf einen führen alle Kandidaten von { $cell } in Sackgassen, zu viele zum Aufzählen.
say-remainder = In { $unit } ist nur ein Feld leer. Es ergänzt die Summe.
say-pair-filled = In { $cell } steht { $digits }, also ist { $other } nicht { $gone }.
say-pair-open = { $cell } kann nur { $digits } sein, also ist { $other } nicht { $gone }.
rule-apart = Felder im Abstand { $moves } enthalten verschiedene Ziffern.
apart-king = eines Königszugs
apart-knight = eines Springerzugs
rule-non-consecutive = Die Nachbarn { $first } und { $second } dürfen sich nicht um eins unterscheiden.
rule-white-dot = Der weiße Punkt sagt: { $first } und { $second } unterscheiden sich um eins.
rule-no-white-dot = Ohne Punkt dazwischen unterscheiden sich { $first } und { $second } nicht um eins.
rule-black-dot = Der schwarze Punkt sagt: Von { $first } und { $second } ist eines das Doppelte des anderen.
rule-no-dot = Ohne Punkt sind { $first } und { $second } weder aufeinanderfolgend noch eines das Doppelte.
rule-x = Das X sagt: { $first } und { $second } ergeben zusammen 10.
rule-v = Das V sagt: { $first } und { $second } ergeben zusammen 5.
rule-no-letter = Ohne X oder V dazwischen ergeben { $first } und { $second } weder 5 noch 10.
rule-greater = Das Zeichen sagt: { $first } ist größer als { $second }.
rule-odd = Ein als ungerade markiertes Feld enthält keine gerade Ziffer.
rule-even = Ein als gerade markiertes Feld enthält keine ungerade Ziffer.
rule-thermo = Das Thermometer steigt von { $first } nach { $second }.
rule-thermo-bulb = Ein Thermometer mit { $length } Feldern beginnt höchstens bei { $most }.
rule-thermo-tip = Ein Thermometer mit { $length } Feldern endet mindestens bei { $least }.
rule-thermo-middle = Feld { $position } eines Thermometers mit { $length } Feldern enthält mindestens { $least }, höchstens { $most }.

say-sentences = { $first } { $rest }
say-clauses = { $first }; { $rest }
say-plus = { $first }+{ $rest }
say-cell = { $cell }
say-cage = Die { $count } leeren Felder in { $unit } ergeben { $sum }.
say-cages = In diesen Käfigen gilt: { $clauses }.
say-cage-ways = die übrige { $sum } bei { $cell } ist { $ways }
say-cage-unused = die übrige { $sum } bei { $cell } hat keine { $digits }
say-innie = In { $zone } ist die Summe { $total }. Käfige und Ziffern ergeben { $known }; der Rest steht in { $cells }.
say-outie = In { $zone } ist die Summe { $total }. Käfige und Ziffern ergeben { $known }; der Überschuss steht in { $cells }.
say-innies = In { $zone } ist die Summe { $total }. Käfige und Ziffern ergeben { $known }; für { $cells } bleiben { $sum }.
say-outies = In { $zone } ist die Summe { $total }. Käfige und Ziffern ergeben { $known }; die { $sum } zu viel stehen in { $cells }.
say-innies-and-outies = In { $zone } ist die Summe { $total }. Käfige und Ziffern ergeben { $known }, also ist { $greater } { $sum ->
        [0] gleich { $lesser }.
       *[other] um { $sum } größer als { $lesser }.
    }
say-split = In { $unit } bleiben so { $sum } für die anderen { $count } Felder.
say-sum-holds = In { $unit } kann { $digits } nur dort stehen.
say-sum-beside = Für { $cell } muss { $digits } übrig bleiben.
say-sum-ways = Nur { $ways } passt.
say-sum-unused = Keine passende Kombination enthält { $digits }.
say-sum-fails = Mit { $digit } in { $cell } geht das nicht.
say-sum-too-high = Dafür ist { $digit } in { $cell } zu hoch.
say-sum-too-low = Dafür ist { $digit } in { $cell } zu niedrig.
say-sum-more = { $count ->
        [one] Ein weiterer Kandidat scheitert.
       *[other] { $count } weitere Kandidaten scheitern.
    }
say-sums-ways = Mit beiden Summen passt in { $cells } nur { $ways }.
say-sums-fail = Mit { $digit } in { $cell } gehen nicht beide Summen auf.
say-sum-takes-one = In { $cell } passt nur eine dieser Ziffern.
say-sum-settles = Jede passende Füllung gibt { $cell } dieselbe Ziffer.
say-sum-locks = Jede Füllung braucht { $digits } und bindet sie hier.

## The links of chains and nets

fact-is = { $count ->
        [one] { $cells } ist { $digit }
       *[other] eines von { $cells } ist { $digit }
    }
fact-is-not = { $cells } { $count ->
        [one] ist
       *[other] sind
    } nicht { $digits }
link-suppose = Angenommen, { $fact }.
link-try = Weiter angenommen, { $fact }.
link-try-rest = Es folgt: { $lost }. Weiter angenommen, { $fact }.
link-if-cell = Angenommen, { $lost }. Dann ist es { $digit }.
link-if-unit = Angenommen, { $lost }. In { $unit } steht die { $digit } dann in { $cells }.
link-cell = Es folgt: { $lost }, also ist es { $digit }.
link-unit = Es folgt: { $lost }. In { $unit } steht die { $digit } also in { $cells }.
link-sum = Es folgt: { $fact }, damit die Summe in { $unit } stimmt.
link-no-digit = Es folgt: { $lost }. Ihm bleibt keine Ziffer.
link-no-place = Es folgt: { $lost }. Die { $digit } hat keinen Platz mehr in { $unit }.
link-no-sum = Dann geht die Summe in { $unit } nicht auf.
link-shown = Es folgt: { $lost }.

## Techniques, as headings

technique-mistake = Fehler
technique-hidden-single = Verstecktes Single
technique-naked-single = Nacktes Single
technique-cage-remainder = Käfigrest
technique-sole-combination = Einzige Kombination
technique-cage-splitting = Käfig teilen
technique-cage-conflict = Käfig-Konflikt
technique-large-innies-and-outies = Große Innies, Outies
technique-linked-sums = Verknüpfte Summen
technique-cage-combinations = Käfig-Kombinationen
technique-marked-cell = Markiertes Feld
technique-related-pair = Verbundenes Paar
technique-rule-of-45 = 45er-Regel
technique-locked-candidates = Gebundene Kandidaten
technique-locked-in-cage = Im Käfig gebunden
technique-naked-pair = Nacktes Paar
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nackter Dreier
technique-hidden-triple = Versteckter Dreier
technique-innies-and-outies = Innies und Outies
technique-x-wing = X-Wing
technique-swordfish = Schwertfisch
technique-skyscraper = Wolkenkratzer
technique-kite = Drachen
technique-turbot-fish = Steinbutt
technique-xy-wing = XY-Wing
technique-finned-x-wing = X-Wing mit Flosse
technique-sashimi-x-wing = Sashimi-X-Wing
technique-empty-rectangle = Leeres Rechteck
technique-grouped-turbot-fish = Steinbutt mit Gruppe
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Eindeutiges Rechteck
technique-unique-rectangle-2 = Eindeutiges Rechteck 2
technique-unique-rectangle-3 = Eindeutiges Rechteck 3
technique-unique-rectangle-4 = Eindeutiges Rechteck 4
technique-unique-rectangle-5 = Eindeutiges Rechteck 5
technique-unique-loop = Eindeutige Schleife
technique-naked-quad = Nackter Vierer
technique-hidden-quad = Versteckter Vierer
technique-colouring = Einfaches Färben
technique-jellyfish = Qualle
technique-x-chain = X-Kette
technique-wxyz-wing = WXYZ-Wing
technique-bug = BUG+1
technique-bug-with-more = BUG+n
technique-grouped-x-chain = X-Kette mit Gruppen
technique-finned-swordfish = Flossen-Schwertfisch
technique-sashimi-swordfish = Sashimi-Schwertfisch
technique-almost-locked-sets = Fast gesperrte Mengen
technique-loop = Geschlossene Schleife
technique-w-wing = W-Wing
technique-unique-rectangle-6 = Eindeutiges Rechteck 6
technique-hidden-rectangle = Verstecktes Rechteck
technique-xy-chain = XY-Kette
technique-chain = Alternierende Kette
technique-finned-jellyfish = Qualle mit Flosse
technique-sashimi-jellyfish = Sashimi-Qualle
technique-nishio = Nishio
technique-grouped-chain = Kette mit Gruppen
technique-cell-forcing-chain = Zwangskette (Feld)
technique-unit-forcing-chain = Zwangskette (Ziffer)
technique-forcing-net = Zwangsnetz
technique-grouped-net = Netz mit Gruppen
technique-trial = Probieren

## Lessons

lesson-mistake = Eine falsche Ziffer verdirbt alles, was auf ihr aufbaut. Darum kommt sie vor jedem Tipp. Löschen Sie sie und machen Sie mit dem Rest weiter.
lesson-hidden-single = Jede Zeile, jede Spalte und jeder Block hat jede Ziffer einmal. Bleibt einer Ziffer dort nur ein Feld, gehört sie hinein.
lesson-naked-single = Ein Feld wiederholt keine Ziffer, die es sieht. Bleibt nur eine, ist es diese.
lesson-cage-remainder = Die Ziffern eines Käfigs ergeben die Zahl in seiner Ecke. Fehlt nur eine, ziehen Sie die anderen ab.
lesson-cage-combinations = Wenige Ziffern ergeben eine Käfigsumme: 4 in zwei Feldern ist 1+3. Der Rest entfällt.
lesson-marked-cell = Eine Markierung kann ein Feld allein einschränken: auf gerade oder ungerade Ziffern, oder so, dass ein Thermometer steigen kann.
lesson-related-pair = Ein Punkt, ein Zeichen oder eine Regel verbindet zwei Felder. Ein Kandidat entfällt, wenn im anderen Feld nichts zu ihm passt.
lesson-rule-of-45 = Zeile, Spalte und Block ergeben im 9×9 je 45. Minus Käfige bleibt, was fehlt oder übersteht.
lesson-locked = Passt eine Ziffer im Block nur in eine Linie, entfällt sie im Rest dieser Linie. Das gilt auch mit Block und Linie vertauscht.
lesson-locked-in-cage = Braucht ein Käfig eine Ziffer in jedem Fall, entfällt sie, wo man all ihre Plätze dort sieht.
lesson-naked-subset = Haben zwei Felder einer Zeile, Spalte oder eines Blocks zusammen nur zwei Kandidaten, entfallen diese dort sonst. Ebenso bei drei oder vier.
lesson-hidden-subset = Passen zwei Ziffern in Zeile, Spalte oder Block nur in zwei Felder, entfallen deren andere Kandidaten. Ebenso bei drei oder vier.
lesson-fish = Passt eine Ziffer in zwei Zeilen nur in dieselben zwei Spalten, entfällt sie im Rest dieser Spalten. Ebenso mit mehr Linien oder quer.
lesson-finned-fish = Eine „Flosse“ ist ein Platz zu viel für einen X-Wing oder größeren Fisch. Flosse oder Fisch stimmt, und was in beiden Fällen verliert, entfällt.
lesson-sashimi-fish = Dieser Fisch hat „Flossen“, Plätze zu viel, und ihm fehlt eine Ecke. Flosse oder Fisch stimmt, und was in beiden Fällen verliert, entfällt.
lesson-skyscraper = Zwei parallele Linien haben je zwei Plätze für eine Ziffer, je einer auf gleicher Höhe. Einer der beiden anderen stimmt, und was beide sieht, entfällt.
lesson-kite = Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer, je einen im selben Block. Ein fernes Ende stimmt, und was beide sieht, entfällt.
lesson-x-chain = Ein voller Pfeil heißt „wenn nicht hier, dann dort“, ein gestrichelter schließt aus. Ein Ende stimmt also, und was beide sieht, entfällt.
lesson-empty-rectangle = Die Plätze einer Ziffer im Block bilden ein Kreuz: Sie steht im einen Arm oder im anderen. Mit einer Linie aus zwei Plätzen wird daraus eine Kette.
lesson-grouped-chain = Ein Glied der Kette kann aus mehreren Feldern bestehen. Was beiden Enden widerspricht, entfällt.
lesson-xy-wing = Beide Kandidaten eines Feldes erzwingen dieselbe Ziffer. Was beide Plätze sieht, entfällt.
lesson-xyz-wing = Zwei der drei Kandidaten erzwingen nebenan den dritten. Was alle drei Plätze sieht, entfällt.
lesson-w-wing = Zwei Felder mit gleichem Paar haben nie beide die eine Ziffer. Eines hat die andere.
lesson-unique = Vier Ecken in zwei Blöcken mit nur zwei Ziffern ergäben zwei Lösungen. Also stimmt eine dritte.
lesson-bug = Nur Paare ließen keine eindeutige Lösung zu. Ein überzähliger Kandidat stimmt.
lesson-colouring = Färben Sie die Platzpaare einer Ziffer abwechselnd: Eine Farbe stimmt ganz. Falsch ist eine Farbe, die sich selbst sieht, und was beide sieht.
lesson-almost-locked = Jede Menge hat einen Kandidaten übrig. Fehlt einer die gemeinsame Ziffer, braucht sie den Rest.
lesson-loop = Widersprechen sich die Enden einer Kette, hat jeder gestrichelte Pfeil ein wahres Ende.
lesson-xy-chain = Jedes Feld hat zwei Kandidaten und bestimmt das nächste. Was beide Enden sieht, entfällt.
lesson-chain = Ist ein Ende der Kette falsch, stimmt das andere. Was beiden widerspricht, entfällt.
lesson-forcing-chain = Einer von wenigen Kandidaten stimmt. Was in jedem dieser Fälle falsch ist, entfällt.
lesson-net = Nehmen Sie einen Kandidaten an. Führt das in eine Sackgasse, ist er falsch.
lesson-trial = Nehmen Sie einen Kandidaten an, dann weitere. Ist jeder Weg eine Sackgasse, ist er falsch.
lesson-words-title = Begriffe
lesson-words = z4s7 ist Zeile 4, Spalte 7; Blöcke zählt man zeilenweise. Ein Feld „sieht“ die anderen in seiner Zeile, Spalte und seinem Block. Seine kleinen Ziffern sind „Kandidaten“: Sie passen noch hinein.

## The screens of hints and games

hint-where = Wo suchen?
hint-mistake-first = Zuerst ein Fehler
hint-finished = Nichts mehr zu tun
hint-seeking = Suche einen Tipp
hint-failed = Kein Tipp
hint-explain = Warum
hint-reveal = Zeigen
hint-next = Weiter
hint-go-on = Weiter
hint-next-part = Weiter
hint-wait = Warten
hint-lessons = Lektionen
question-title = Ein Feld erklären
question-text = Was gehört dorthin, und warum?
question-failed = Fragen Sie nach einem leichteren Feld, oder holen Sie erst einen Tipp.
lesson-preparing = Suche ein Beispiel…
exercise-title = Jetzt Sie
exercise-which = Was stimmt?
exercise-right = Richtig!
exercise-wrong = Leider nicht
exercise-wrong-text = Damit geht das Sudoku nicht auf.
play-making = Ein Rätsel entsteht…
play-not-made = Kein neues Rätsel
play-nothing-yet = Noch kein Eintrag
play-undone = Rückgängig gemacht
play-redone = Wiederhergestellt
play-full = Voll, aber falsch
play-to-go = Noch { $count }
play-solved = Gelöst in { $time }
play-record = Bestzeit: { $time }
play-well-done = Gut gemacht!
play-redo = Wiederherstellen
play-rules = Regeln
play-all-marks = alle Zeichen gegeben
play-fill-notes = Notizen ausfüllen
play-restart = Von vorn
play-restart-title = Von vorn?
play-restart-now = Gitter leeren
play-restart-detail = Ziffern, Notizen und Zeit gehen verloren.
play-clash = Konflikt
play-again = Neues Spiel
