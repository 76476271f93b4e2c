language-name = Français
list-and = { $first } et { $last }
list-or = { $first } ou { $last }

## The button's two gestures, and what they do. Both labels share one line.
gesture-press = BREF
gesture-hold = LONG
label-next = Suivant
label-choose = Choisir
label-select = Choisir
label-pick = Prendre
label-enter = Saisir
label-yes = Oui
label-no = Non
label-done = Terminé
label-camera = Caméra
label-more = Plus
label-menu = Menu
label-cancel = Annuler
label-back = Retour
label-scan = Scanner
label-retry = Réessayer
label-trying = Essai…
label-hints = Indices
label-correct = Corriger
label-edit = Modifier
label-enlarge = Agrandir
label-speed = Vitesse
label-skip = Passer
label-start = Démarrer
label-stay = Rester
label-show = Voir
switch-on = Oui
switch-off = Non

## The key beside a board.
legend-wrong = Faux
legend-mended = Corrigé
legend-unclear = Douteux
legend-inferred = Déduit
legend-written = À vous
legend-solved = Résolu
legend-clue = Donné

## Levels and kinds. The words of a kind are joined with spaces, and the first gets a capital.
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-easy-needs = Les singletons suffisent.
level-medium-needs = Demande des paires, etc.
level-hard-needs = Demande des wings, etc.
level-expert-needs = Demande des chaînes.
level-easy-killer-needs = Demande des combinaisons.
level-medium-killer-needs = Demande la règle des 45.
kind-classic = classique
kind-diagonal = diagonal
kind-jigsaw = irrégulier
kind-killer = killer
kind-windoku = windoku
kind-anti-king = anti-roi
kind-anti-knight = anti-cavalier
kind-consecutive = consécutif
kind-extra-regions = régions en plus
kind-greater = inégalités
kind-kropki = kropki
kind-non-consecutive = non consécutif
kind-overlap = imbriqué
kind-parity = pair-impair
kind-thermo = thermo
kind-xv = XV
variety-wordoku = wordoku
variety-mixed = Règles mêlées
variety-words = CHAMPIONS PLONGEURS BOULANGER TRIANGLES
arrangement-samurai = samouraï
arrangement-twin = jumeaux
arrangement-butterfly = papillon
arrangement-flower = fleur
arrangement-sohei = sohei
arrangement-windmill = moulin

## Menus.
menu-resume = Reprendre
menu-new-game = Nouvelle partie
menu-settings = Réglages
menu-enter = Saisir une grille
menu-language = Langue
menu-help = Aide
menu-scan = Scanner une grille
menu-power-off = Éteindre
menu-this-puzzle = Cette grille
menu-photo = Solution sur la photo
menu-grid = Solution en grille
menu-hint = Indice
menu-check-page = Vérifier mes chiffres
menu-play = Jouer ici
menu-share = Partager
menu-watch = Voir la résolution
menu-settle = Lever les doutes
menu-edit = Modifier une case
menu-change-kind = Changer de variante
menu-scan-another = En scanner une autre
menu-mend = Rectifier
menu-which-kind = Quelle variante ?
menu-another-kind = Autre variante
mix-title = À composer
mix-detail = Taille et règles au choix.
mix-size = Taille
mix-size-detail = 5×5 et 7×7 sont toujours irréguliers.
mix-grids = Grilles
mix-grids-detail = Une grille, ou plusieurs imbriquées.
mix-all-marks = Tous les signes
mix-all-marks-detail = Tout point, X ou V possible est indiqué.
mix-letters = Lettres
mix-letters-detail = Les lettres d’un mot valent 1 à 9, dans l’ordre.
mix-not-made = Aucune grille trouvée avec ces règles. Réessayez, ou choisissez moins de règles ou un niveau plus facile.
menu-paused = Pause
menu-check = Vérifier
menu-undo = Annuler
menu-carry-on = Continuer
menu-main = Menu principal
replace-title = Abandonner ?
replace-keep = Garder la partie
replace-start = Lancer la nouvelle
replace-detail = Une seule partie est gardée : celle en cours sera perdue.

## Settings.
setting-auto-capture = Scan auto
setting-auto-capture-detail = Scanne sans appui, dès que la lecture est sûre.
setting-no-spoilers = Ne rien révéler
setting-no-spoilers-detail = Ouvre sur les indices et la vérification, sans la solution.
setting-large-print = Gros chiffres
setting-large-print-detail = Montre la grille bloc par bloc.
setting-clashes = Conflits
setting-clashes-detail = Signale un doublon dès la saisie.

## The viewfinder. Advice is a short command, with no full stop.
aim-starting = La caméra démarre…
aim-reading = Lecture…
aim-point = Visez un sudoku
aim-again = Appuyez pour rescanner
aim-still = Ne bougez plus
aim-press = Appuyez pour scanner
aim-low-power = Alimentation trop faible
advice-closer = Rapprochez-vous
advice-steadier = Bougez moins
advice-light = Cherchez plus de lumière
advice-glare = Évitez le reflet
advice-whole = Cadrez toute la grille
advice-sheet = Cadrez toutes les grilles
advice-uncover = Dégagez la grille

## Verdicts.
verdict-solved = Résolu
verdict-by-hand = D'après votre copie
verdict-by-hand-text = Vos chiffres sont les données.
verdict-by-clues = Résolu par les chiffres
verdict-by-clues-text = Il a aussi d'autres règles.
verdict-ready = Indices prêts
verdict-ready-text = Il a une seule solution.
symbols-unprinted = ? est un symbole absent de la page.
symbols-numbered = Des nombres remplacent les symboles.
standing-right =
    { $count ->
        [one] { $count } juste jusqu'ici
       *[other] { $count } justes jusqu'ici
    }
standing-unchecked =
    { $count ->
        [one] Justes : { $right }, 1 doute
       *[other] Justes : { $right }, { $count } doutes
    }
standing-mistakes =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
standing-complete = Complet et juste
no-grid = Aucun sudoku trouvé
no-grid-text = { $advice }, puis rescannez.
no-grid-unexplained = Aucune grille de chiffres n'a été reconnue.
ask-clues = Chiffres de départ ?
ask-clues-text = En gras ceux de départ, en italique ceux du joueur.
ask-all-clues = Tous de départ ?
ask-all-clues-text = Ils sont imprimés de plusieurs façons.
ask-rule = { $kind } ?
ask-rule-text = Il faut une règle de plus. La page donne-t-elle celle-ci ?
ask-no-rule = Un sudoku ordinaire ?
ask-no-rule-text = Les chiffres ne suffisent pas. Seules les règles usuelles ?
ask-marks-text = Les marques ont plusieurs sens possibles. Est-ce celui-ci ?
ask-boxes = Y a-t-il des blocs ?
ask-boxes-text = On n'en voit pas. Est-ce un sudoku avec ceux-ci ?
ask-grids = Y a-t-il { $count } grilles ?
ask-grids-text = Le contour ne le dit pas.
many-solutions = Plusieurs solutions
many-solutions-text = Il manque peut-être un chiffre ou une règle. Appui long pour l'ajouter.
gave-up = Abandon
gave-up-text = Recherche trop longue. S'il manque un chiffre, appui long pour l'ajouter.
unknown-rules = Règles inconnues
unknown-rules-text = Cette grille a des règles que sudokam ne connaît pas.
no-solution = Pas de solution
no-solution-text = { $cause } Une coquille ? Appui long pour modifier.
no-solution-repeat = Les chiffres marqués sont en conflit.
no-solution-cage = La cage marquée est impossible.
no-solution-total = Le total des sommes est faux.
no-solution-marks = Les cases marquées violent une règle.
no-solution-hidden = Un chiffre donné est forcément faux.
unsure = Lecture incertaine
unsure-cells =
    { $count ->
        [one] { $count } case douteuse
       *[other] { $count } cases douteuses
    }
unsure-sums =
    { $count ->
        [one] { $count } somme douteuse
       *[other] { $count } sommes douteuses
    }
unsure-edges =
    { $count ->
        [one] { $count } bord douteux
       *[other] { $count } bords douteux
    }
unsure-things = { $count } points douteux
unsure-again = Rescannez
unsure-advised = { $advice } et rescannez
unsure-correct = { $retake }, ou appui long pour corriger.
unsure-retake = { $retake }.
lines = Tracé incohérent
lines-text = À la lecture, { $fault }. Appui long pour modifier.
lines-region = la région en ligne { $row }, colonne { $column } est de taille { $count }
lines-cage = la cage en ligne { $row }, colonne { $column } a { $count } cases
lines-sums = la cage en ligne { $row }, colonne { $column } { $count ->
        [0] n'a pas de somme
       *[other] a { $count } sommes
    }
lines-other = il ne forme pas une grille

## Why a grid that is plainly seen gets no solution.
cause-few-clues = Trop peu de chiffres
cause-no-clues-text = La grille est vide : visez-en une qui a des chiffres.
cause-few-clues-text =
    { $count ->
        [one] Un seul chiffre est lisible. Un sudoku classique en demande au moins 17.
       *[other] Seuls { $count } chiffres sont lisibles. Un sudoku classique en demande au moins 17.
    }
cause-broken = Posez la page à plat
cause-broken-text = Les lignes ne se rejoignent pas. Posez une seule page entière à plat.
cause-clashing = Pas un sudoku
cause-clashing-text = Les chiffres se répètent partout : c'est un tableau ou un autre jeu.

## Correcting a scan. The answers stand in a narrow list.
correct-pick = Choisissez une case
correct-left = reste { $count }
correct-cell = Ligne { $row }, colonne { $column }
correct-sum = Somme de la cage ?
correct-cage-edge = Un bord de cage ?
correct-region-edge = Un bord de région ?
correct-mark = Quelle marque ?
correct-side = Quel côté ?
answer-line = Oui, un trait
answer-no-line = Pas de trait
answer-above = En haut
answer-below = En bas
answer-left = À gauche
answer-right = À droite
answer-another-cell = Autre case
answer-kind = Variante
answer-empty = Vide
answer-clue = Donné { $digit }
answer-written = Écrit { $digit }
answer-other-clue = Autre donné
answer-other-written = Autre écrit
answer-cage-sum = Somme
answer-cage-edge = Bord de cage
answer-region-edge = Bord de région
answer-mark = Une marque
answer-inside = Dans la case
answer-below-left = Bas gauche
answer-below-right = Bas droite
answer-no-dot = Aucun point
answer-no-sign = Aucun signe
answer-no-shape = Aucune forme
answer-white-dot = Point blanc
answer-black-dot = Point noir
answer-x = X
answer-points-up = Vers le haut
answer-points-left = Vers la gauche
answer-points-right = Vers la droite
answer-points-down = V, vers le bas
answer-other-sign = Autre signe
answer-tube = Thermomètre
answer-thin-line = Trait fin
answer-circle = Cercle
answer-square = Carré
answer-no-sum = Sans somme
answer-sum = Somme { $sum }
rules-title = Règles
rules-diagonal = Diagonal
rules-diagonal-detail = Chaque diagonale a tous les chiffres.
rules-windoku = Windoku
rules-windoku-detail = Chaque fenêtre grisée a tous les chiffres.
rules-killer = Killer
rules-killer-detail = Chaque cage totalise sa somme.
rules-jigsaw = Irrégulier
rules-jigsaw-detail = Les régions ne sont pas des blocs.
rules-anti-king-detail = Deux chiffres égaux ne se touchent pas, même par un coin.
rules-anti-knight-detail = Pas de chiffres égaux à un saut de cavalier.
rules-consecutive-detail = Un point blanc sépare deux chiffres qui se suivent.
rules-extra-regions-detail = Aucun chiffre ne se répète dans une région colorée.
rules-greater-detail = Chaque signe pointe vers le plus petit chiffre.
rules-kropki-detail = Point blanc : écart de 1. Point noir : du simple au double.
rules-non-consecutive-detail = Deux chiffres côte à côte ne se suivent jamais.
rules-overlap-detail = Plusieurs grilles ont des blocs en commun.
rules-parity-detail = Les cercles sont impairs, les carrés pairs.
rules-thermo-detail = Sur un thermomètre, les chiffres montent depuis le bulbe.
rules-xv-detail = La somme vaut 10 autour d’un X, et 5 autour d’un V.
rules-all-given = Tout est marqué
rules-all-given-detail = Là où il n'y a pas de marque, sa règle est fausse.
rules-tall = Blocs hauts
rules-tall-detail = Les blocs sont plus hauts que larges.
rules-other = Autres règles
rules-other-detail = Il a des règles absentes de cette liste.

## Watching it solve.
watch-move = Coup { $count }
watch-found =
    { $count ->
        [one] Trouvé en { $count } coup
       *[other] Trouvé en { $count } coups
    }
watch-skipped = Passé à la fin

## Entering a puzzle by hand.
enter-title = Saisissez les chiffres
enter-clues =
    { $count ->
        [one] { $count } chiffre
       *[other] { $count } chiffres
    }
enter-text = Le menu suit la dernière case.
enter-solve = Résoudre
enter-row-up = Ligne précédente
enter-size = Taille
enter-clear = Tout effacer

## Sharing, and help.
share-title = À scanner au téléphone
share-solution-only = La solution seule
share-numbered = Symboles en nombres
share-too-long = Le lien est trop long pour un code QR sur cet écran.
help-scan = Scanner
help-scan-text = Visez un sudoku entier et appuyez sur le bouton. Si un chiffre est douteux, il demande au lieu de deviner.
help-button = Un seul bouton
help-button-text = Un appui bref avance. Un appui long choisit ou ouvre un menu. La ligne du bas le rappelle toujours.
help-more = Indices et parties
help-more-text =
    Appui long sur la solution : indices, jeu, partage.
    sudokam, version { $version }

## The kiosk.
invite-aim = Visez un sudoku
invite-press = Appuyez sur le bouton
invite-answer = Voyez la solution
idle-title = Toujours là ?
idle-text =
    { $count ->
        [one] Votre grille sera effacée dans { $count } seconde. Appuyez pour la garder.
       *[other] Votre grille sera effacée dans { $count } secondes. Appuyez pour la garder.
    }
kiosk-finish = Finir ma visite
kiosk-operator = Personnel
kiosk-leave = Quitter
code-title = Code
code-wrong = Code erroné
code-wrong-text = Ce menu est réservé au personnel.
code-locked = Trop d'essais
code-locked-text =
    { $count ->
        [one] Réessayez dans { $count } minute.
       *[other] Réessayez dans { $count } minutes.
    }
counts-title = Compteurs
counts-all = Total
counts-visitors = Visiteurs
counts-scans = Lectures
counts-solved = Résolus
counts-unsure = Douteux
counts-no-solution = Sans solution
counts-many-solutions = Plusieurs solutions
counts-no-grid = Pas de sudoku
counts-games = Parties
counts-won = Gagnées

## Power.
power-confirm = Éteindre ?
power-stay = Rester allumé
power-now = Éteindre maintenant
power-going = Extinction
power-going-text = Débranchez quand le voyant vert ne clignote plus.
power-refused = Arrêt impossible
power-refused-text = Le système ne s'est pas arrêté. Réessayez depuis le menu.
battery-level = { $percent } %
battery-low = Batterie faible
battery-low-text = Rechargez-la bientôt.
battery-empty = Batterie vide
battery-empty-text = L'appareil s'éteint. Rechargez-le avant de le rallumer.

## Stored files.
file-not-saved = Non enregistré
file-saving-off = Pas de sauvegarde
file-saving-off-text =
    Vous pouvez continuer, mais une coupure effacera vos changements.
    { $reason }
file-read-only = La carte est en lecture seule.
file-full = La carte est pleine.
file-unwritable = Son dossier refuse l'écriture.
file-game-newer = Partie plus récente
file-settings-newer = Réglages plus récents
file-counts-newer = Compteurs plus récents
file-newer-text = Un sudokam plus récent a écrit le fichier. Il reste tel quel : rien n'est enregistré.
file-best-newer = Records plus récents
file-best-damaged = Records endommagés
file-best-damaged-text = Ceux de la partie enregistrée sont gardés.
file-game-damaged = Partie endommagée
file-game-damaged-text = Lancez une nouvelle partie depuis le menu.
file-settings-damaged = Réglages endommagés
file-settings-damaged-text = Les réglages habituels s'appliquent.
file-counts-damaged = Compteurs endommagés
file-counts-damaged-text = Le comptage repart de zéro.
file-set-aside = Le fichier a été mis de côté. { $sequel }

## The check of the device: each part's name, and what is said of it.
checkup-title = Diagnostic
checkup-camera = Caméra
checkup-camera-text = Elle fournit des images de { $size }.
checkup-panel = Écran
checkup-panel-text = Il est piloté comme { $preset }, sans erreur.
checkup-buttons = Boutons
checkup-buttons-text = Aucun n'est coincé ni instable.
checkup-supply = Alimentation
checkup-supply-text = Aucune baisse de tension n'a été signalée.
checkup-battery = Batterie
checkup-battery-text = Une jauge indique sa charge.
checkup-no-battery-text = Aucune jauge trouvée. Sur secteur, elle est inutile.
checkup-storage = Stockage
checkup-storage-text = Ce qui est enregistré reste après l'arrêt.
checkup-no-storage-text = Aucun dossier n'est défini, donc rien n'est enregistré.
checkup-scanner = Lecture
checkup-scanner-text = Elle n'a eu ni panne ni blocage.
checkup-board = Carte mère
checkup-board-text =
    sudokam { $version }
    { $board }
problem-supply = La tension a trop baissé depuis l'allumage.
remedy-supply = Prenez une alimentation plus forte ou un câble plus court.
problem-in-memory = Ce qui est enregistré sera perdu au redémarrage.
remedy-storage = Écrivez une nouvelle image sur la carte, ou réglez state_dir.
problem-scanner = Elle a eu une panne ou un blocage depuis l'allumage.
remedy-scanner = Elle repart seule. Si cela revient, mettez sudokam à jour.

## Parts that fail: a problem, and its remedy.
trouble-camera = Problème de caméra
trouble-panel = Problème d'écran
trouble-buttons = Problème de bouton
trouble-scanner = Problème de lecture
trouble-text =
    { $problem }
    { $remedy }
job-scan-failed = Échec du scan
job-try-again =
    Réessayez.
    { $reason }
job-gave-nothing = Réessayez.
job-too-long = Cela a pris trop de temps.
job-broke = Une erreur interne s'est produite.
problem-not-a-pi = Cette machine n'est pas un Raspberry Pi.
remedy-not-a-pi = Lancez `sudokam sim`, le même appareil en simulation.
problem-denied = Accès refusé à { $path }.
remedy-denied = Lancez `sudo usermod -aG { $group } $USER` et reconnectez-vous.
problem-no-camera = Aucune caméra trouvée.
remedy-no-camera = Branchez une caméra USB, ou éteignez et rebranchez la nappe.
problem-no-program = rpicam-vid n'est pas installé.
remedy-no-program = Lancez `sudo apt install rpicam-apps-lite`.
problem-no-ribbon = Aucune caméra à nappe trouvée.
remedy-no-ribbon = Éteignez et rebranchez la nappe. Il faut camera_auto_detect=1 dans config.txt.
problem-no-usb = Aucune caméra USB trouvée.
problem-unplugged = La caméra a été débranchée.
remedy-plug-in = Branchez-la, ou changez de port ou de câble.
problem-usb-not-built = Cette version ne gère pas les caméras USB.
remedy-usb-not-built = Sous Linux, installez libclang-dev et compilez avec `--features usb`.
problem-usb-format = /dev/video{ $number } n'offre aucune vidéo utilisable.
remedy-usb-format = Il faut YUYV, NV12 ou MJPEG. Une caméra à nappe est csi, pas usb.
problem-camera-busy = Un autre programme utilise la caméra.
remedy-camera-busy = Arrêtez ce programme.
problem-camera-stopped = La caméra s'est arrêtée.
problem-camera-silent = La caméra n'envoie aucune image.
remedy-cable = Vérifiez son câble. Elle redémarre seule.
problem-pictures = Les images de la caméra sont illisibles.
remedy-pictures = Une caméra est csi, usb, usb:N, une image ou un dossier d'images.
problem-no-spi = { $path } n'existe pas.
remedy-no-spi = Ajoutez dtparam=spi=on à /boot/firmware/config.txt, retirez tout overlay d'écran et redémarrez.
problem-spi = L'écran ne reçoit pas les données.
remedy-spi = Vérifiez que l'écran est bien enfiché et baissez spi_mhz.
problem-gpio = Les broches GPIO sont inutilisables.
remedy-gpio = Utilisez Raspberry Pi OS, Bookworm ou plus récent, avec son noyau.
problem-pin-busy = GPIO { $pin } est déjà utilisé.
remedy-miso = Ajoutez dtoverlay=spi0-2cs,no_miso à /boot/firmware/config.txt et redémarrez.
remedy-pin-busy = Retirez le programme ou l'overlay qui l'occupe ; `gpioinfo` le nomme.
key-name = { $key ->
        [back] Retour
        [up] Haut
        [down] Bas
        [left] Gauche
        [right] Droite
       *[other] OK
    }
problem-stuck = Le bouton { key-name } est coincé.
remedy-stuck = Libérez-le, ou cherchez un court-circuit entre GPIO { $pin } et la masse.
problem-chatter = Le bouton { key-name } a un faux contact.
remedy-chatter = Cherchez un fil mal fixé sur GPIO { $pin }.
problem-power-off = Le système a refusé de s'éteindre.
remedy-power-off = Installez le paquet sudokam, dont la règle polkit l'autorise.
problem-window = Impossible d'ouvrir une fenêtre.
remedy-window = Lancez-le sur un bureau, ou omettez --window.

## Cells and units. A unit has its article, so it never follows "de" or "à".

hint-cell = L{ $row }C{ $column }
unit-row = la ligne { $number }
unit-column = la colonne { $number }
unit-box = le bloc { $number }
unit-window = la fenêtre { $number }
unit-region = la région en { $cell }
unit-cage = la cage en { $cell }
unit-diagonal = la diagonale descendante
unit-antidiagonal = la diagonale montante
unit-box-at = le bloc en { $cell }
unit-row-from = la ligne depuis { $cell }
unit-column-from = la colonne depuis { $cell }
unit-diagonal-from = la diagonale à droite de { $cell }
unit-antidiagonal-from = la diagonale à gauche de { $cell }
unit-window-at = la fenêtre en { $cell }
unit-extra-region = la zone grisée en { $cell }
unit-rows = les lignes { $numbers }
unit-columns = les colonnes { $numbers }
unit-boxes = les blocs { $numbers }
unit-regions = les régions en { $cells }

## Where to look, and what to do

hint-look-unit = Regardez { $unit }.
hint-look-zone = Additionnez des lignes, colonnes ou blocs entiers.
hint-look-cages = Regardez les cages en { $cells }.
hint-look-digit = Regardez où le { $digit } peut aller.
hint-look-pairs = Regardez les cases à deux candidats.
hint-look-cell = Partez de { $cell }.
hint-put = Placez { $digit } en { $cell }.
hint-erase = Effacez le { $digit } en { $cell }.
hint-restore = Refaites les candidats de { $cell }.
hint-from = { $digits } de { $cells }
hint-remove = Retirez { $what }.
hint-remove-marked = Retirez les candidats marqués en rouge.

## Reasons

say-repeat = Le { $digit } en { $cell } est faux : { $unit } a déjà son { $digit } en { $twin }.
say-wrong = Le { $digit } en { $cell } est faux : il empêche de finir la grille.
say-wrong-for-another = Le { $digit } en { $cell } est faux : les étapes suivantes y placent un autre chiffre.
say-wrong-for-twin = Le { $digit } en { $cell } est faux : les étapes suivantes placent un { $digit } en { $twin }.
say-wrong-ruled-out = Le { $digit } en { $cell } est faux : les étapes suivantes l'excluent.
say-wrong-marks = Les notes de { $cell } omettent le chiffre qui y va.
say-last-cell = Une seule case est vide dans { $unit } : elle prend le chiffre manquant.
say-blocked = Où va le { $digit } dans { $unit } ? { $count ->
        [one] Le { $digit } en { $blockers } bloque
       *[other] Les { $digit } en { $blockers } bloquent
    } toutes ses cases vides sauf une.
say-blocked-and-struck = Où va le { $digit } dans { $unit } ? Sauf dans une case, il est déjà retiré ou bloqué par { $blockers }.
say-struck = Où va le { $digit } dans { $unit } ? Il a été retiré de toutes ses cases vides sauf une.
say-sees-all = Que mettre en { $cell } ? Cette case voit tous les chiffres sauf un.
say-sees-or-struck = Que mettre en { $cell } ? On en a retiré { $struck }, et elle voit tous les autres chiffres sauf un.
say-locked = Dans { $unit }, le { $digit } est forcément dans { $other }, qui n'en a donc pas ailleurs.
say-locked-seen = Une case qui voit toutes les places du { $digit } dans { $unit } ne vaut pas { $digit }.
say-naked = { $cells } n'admettent que { $digits } : ces chiffres sont donc pris dans { $unit }.
say-hidden = Dans { $unit }, les chiffres { $digits } ne vont qu'en { $cells }, et remplissent donc ces cases.
say-fish = Dans { $bases }, le { $digit } est forcément dans { $covers }, qui n'en ont donc pas d'autre.
say-finned = Soit { $fins } vaut { $digit }, soit { $covers } ont leur { $digit } dans { $bases }.
say-xy-wing = Si { $pivot } vaut { $x }, alors { $a } vaut { $digit }. Si elle vaut { $y }, alors { $b } vaut { $digit }. L'une des deux vaut donc { $digit }.
say-xyz-wing = Si { $pivot } vaut { $x }, alors { $a } vaut { $digit }. Si elle vaut { $y }, alors { $b } vaut { $digit }. Ou elle vaut { $digit } elle-même.
say-w-wing = Si { $a } et { $b } valaient { $link }, il n'y aurait pas de { $link } dans { $unit }. L'une vaut donc { $digit }.
say-colours = Les paires de places du { $digit } s'enchaînent : il est en { $first }, ou bien en { $second }.
say-colour-wrap = Or { $cells } ne peuvent pas toutes valoir { $digit } : aucune case de leur couleur ne le vaut.
say-colour-trap = Une case qui voit les deux couleurs ne vaut donc pas { $digit }.
say-two-sets = Chaque ensemble a un candidat de plus que de cases : { $first } ; et { $second }.
say-sets = Un seul peut contenir le { $link }, et l'autre a alors besoin du { $digit }. L'un contient donc le { $digit }.
say-sets-twice = Ils ne peuvent partager { $links } : chacun en contient un, et tous ses autres chiffres.
say-swap = Si { $count ->
        [4] { $cells }
       *[other] les { $count } cases de cette boucle
    } n'avaient que { $digits }, on pourrait les échanger : la solution ne serait pas unique.
say-grave = Sans les candidats en trop, chacun irait par deux dans sa case, sa ligne, sa colonne et son bloc : pas de solution unique.
say-escape = Donc { $roof } vaut { $extras }.
say-escape-locked = Or { $roof } doit être le { $digit } dans { $unit }. L'autre vaut donc { $extras }.
say-escape-subset = Donc { $roof } vaut { $extras }. Avec { $others }, cela prend { $digits } dans { $unit }.
say-rectangle-6 = Dans { $first } et { $second }, le { $digit } ne va qu'aux coins. Un { $digit } en { $cells } forcerait cet échange.
say-rectangle-hidden = Dans { $first } et { $second }, le { $digit } ne va qu'aux coins. Un { $other } en { $cells } forcerait cet échange.
say-either = Donc { $first } ou { $last }.
say-loop = Les bouts s'excluent : c'est une boucle. Chaque exclusion y a un côté vrai, et ce qui contredit les deux est faux.
say-each-digit = { $cell } vaut { $digits }. Suivez chaque cas.
say-each-place = Dans { $unit }, le { $digit } est en { $cells }. Suivez chaque cas.
say-every-case = Dans tous les cas, { $cell } ne vaut donc pas { $digit }.
say-refuted = { $count ->
        [one] C'est une impasse
       *[other] Chaque voie est une impasse
    }, donc { $cell } ne vaut pas { $digit }.
say-trial = Aucune technique connue ne s'applique : essayez un candidat. Il se divise en { $count } voies.
say-trial-example = Aucune technique connue n'a été trouvée : il faut essayer. Voici une voie qui échoue.
say-trial-rest = Une recherche complète montre que tous les candidats de { $cell } sauf un mènent à des impasses, trop pour les citer.
say-remainder = Une seule case est vide dans { $unit } : elle complète la somme.
say-pair-filled = { $cell } vaut { $digits }, donc { $other } ne vaut pas { $gone }.
say-pair-open = { $cell } vaut { $digits }, donc { $other } ne vaut pas { $gone }.
rule-apart = Deux cases séparées par { $moves } n'ont pas le même chiffre.
apart-king = un pas de roi
apart-knight = un saut de cavalier
rule-non-consecutive = Les voisines { $first } et { $second } ne peuvent pas être consécutives.
rule-white-dot = Le point blanc indique que { $first } et { $second } sont consécutives.
rule-no-white-dot = Sans point entre elles, { $first } et { $second } ne sont pas consécutives.
rule-black-dot = Point noir : de { $first } et { $second }, l'une est le double de l'autre.
rule-no-dot = Sans point, { $first } et { $second } ne sont ni consécutives ni l'une le double de l'autre.
rule-x = Le X indique que { $first } et { $second } font 10.
rule-v = Le V indique que { $first } et { $second } font 5.
rule-no-letter = Sans X ni V entre elles, { $first } et { $second } ne font ni 5 ni 10.
rule-greater = Le signe indique que { $first } est plus grande que { $second }.
rule-odd = Une case marquée impaire ne contient pas de chiffre pair.
rule-even = Une case marquée paire ne contient pas de chiffre impair.
rule-thermo = Le thermomètre monte de { $first } à { $second }.
rule-thermo-bulb = Un thermomètre de { $length } cases commence au plus à { $most }.
rule-thermo-tip = Un thermomètre de { $length } cases finit au moins à { $least }.
rule-thermo-middle = La case { $position } d'un thermomètre de { $length } vaut au moins { $least } et au plus { $most }.

say-sentences = { $first } { $rest }
say-clauses = { $first } ; { $rest }
say-plus = { $first }+{ $rest }
say-cell = { $cell }
say-cage = Dans { $unit }, les { $count } cases vides font { $sum }.
say-cages = Dans ces cages, { $clauses }.
say-cage-ways = le { $sum } restant en { $cell } est { $ways }
say-cage-unused = le { $sum } restant en { $cell } exclut { $digits }
say-innie = Dans { $zone }, le total est { $total }. Cages et chiffres font { $known } ; le reste est en { $cells }.
say-outie = Dans { $zone }, le total est { $total }. Cages et chiffres font { $known } ; l'excédent est en { $cells }.
say-innies = Dans { $zone }, le total est { $total }. Cages et chiffres font { $known } ; il reste { $sum } pour { $cells }.
say-outies = Dans { $zone }, le total est { $total }. Cages et chiffres font { $known } ; l'excédent de { $sum } est en { $cells }.
say-innies-and-outies = Dans { $zone }, le total est { $total }. Cages et chiffres font { $known }, donc { $greater } { $sum ->
        [0] égale { $lesser }.
       *[other] vaut { $sum } de plus que { $lesser }.
    }
say-split = Cela partage { $unit }, dont les { $count } autres cases font { $sum }.
say-sum-holds = Dans { $unit }, elles seules peuvent avoir { $digits }.
say-sum-beside = Elles doivent laisser { $digits } à { $cell }.
say-sum-ways = Seul { $ways } convient.
say-sum-unused = Aucune combinaison possible n'a de { $digits }.
say-sum-fails = C'est impossible avec { $digit } en { $cell }.
say-sum-too-high = Pour cela, { $digit } est trop grand en { $cell }.
say-sum-too-low = Pour cela, { $digit } est trop petit en { $cell }.
say-sum-more = { $count ->
        [one] Un autre candidat échoue.
       *[other] { $count } autres candidats échouent.
    }
say-sums-ways = Avec les deux sommes, seul { $ways } convient en { $cells }.
say-sums-fail = Les deux sommes s'excluent avec { $digit } en { $cell }.
say-sum-takes-one = { $cell } n'admet qu'un de ces chiffres.
say-sum-settles = Chaque façon de faire donne le même chiffre en { $cell }.
say-sum-locks = Il y faut toujours { $digits }, { $count ->
        [one] ainsi verrouillé.
       *[other] ainsi verrouillés.
    }

## The links of chains and nets

fact-is = { $count ->
        [one] { $cells } vaut { $digit }
       *[other] l'une de { $cells } vaut { $digit }
    }
fact-is-not = { $cells } ne { $count ->
        [one] vaut
       *[other] valent
    } pas { $digits }
link-suppose = Supposons que { $fact }.
link-try = Supposons aussi que { $fact }.
link-try-rest = Alors { $lost }. Supposons aussi que { $fact }.
link-if-cell = Si { $lost }, elle vaut { $digit }.
link-if-unit = Si { $lost }, { $unit } a son { $digit } en { $cells }.
link-cell = Alors { $lost }, donc elle vaut { $digit }.
link-unit = Alors { $lost }, donc { $unit } a son { $digit } en { $cells }.
link-sum = Alors { $fact }, pour compléter la somme dans { $unit }.
link-no-digit = Alors { $lost } : il ne lui reste aucun chiffre.
link-no-place = Alors { $lost } : le { $digit } n'a plus de place dans { $unit }.
link-no-sum = Alors { $unit } ne peut plus faire sa somme.
link-shown = Alors { $lost }.

## Techniques, as headings

technique-mistake = Erreur
technique-hidden-single = Singleton caché
technique-naked-single = Singleton nu
technique-cage-remainder = Reste de la cage
technique-sole-combination = Combinaison unique
technique-cage-splitting = Partage de cage
technique-cage-conflict = Conflit de cages
technique-large-innies-and-outies = Grands innies, outies
technique-linked-sums = Sommes liées
technique-cage-combinations = Combinaisons
technique-marked-cell = Case marquée
technique-related-pair = Cases liées
technique-rule-of-45 = Règle des 45
technique-locked-candidates = Candidats verrouillés
technique-locked-in-cage = Verrouillé en cage
technique-naked-pair = Paire nue
technique-hidden-pair = Paire cachée
technique-naked-triple = Triplet nu
technique-hidden-triple = Triplet caché
technique-innies-and-outies = Innies et outies
technique-x-wing = X-Wing
technique-swordfish = Espadon
technique-skyscraper = Gratte-ciel
technique-kite = Cerf-volant
technique-turbot-fish = Turbot
technique-xy-wing = XY-Wing
technique-finned-x-wing = X-Wing à nageoire
technique-sashimi-x-wing = X-Wing sashimi
technique-empty-rectangle = Rectangle vide
technique-grouped-turbot-fish = Turbot groupé
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Rectangle unique
technique-unique-rectangle-2 = Rectangle unique 2
technique-unique-rectangle-3 = Rectangle unique 3
technique-unique-rectangle-4 = Rectangle unique 4
technique-unique-rectangle-5 = Rectangle unique 5
technique-unique-loop = Boucle unique
technique-naked-quad = Quadruplet nu
technique-hidden-quad = Quadruplet caché
technique-colouring = Coloriage simple
technique-jellyfish = Méduse
technique-x-chain = Chaîne X
technique-wxyz-wing = WXYZ-Wing
technique-bug = BUG+1
technique-bug-with-more = BUG+n
technique-grouped-x-chain = Chaîne X groupée
technique-finned-swordfish = Espadon à nageoire
technique-sashimi-swordfish = Espadon sashimi
technique-almost-locked-sets = Ensembles presque clos
technique-loop = Boucle continue
technique-w-wing = W-Wing
technique-unique-rectangle-6 = Rectangle unique 6
technique-hidden-rectangle = Rectangle caché
technique-xy-chain = Chaîne XY
technique-chain = Chaîne alternée
technique-finned-jellyfish = Méduse à nageoire
technique-sashimi-jellyfish = Méduse sashimi
technique-nishio = Nishio
technique-grouped-chain = Chaîne groupée
technique-cell-forcing-chain = Chaîne forcée (case)
technique-unit-forcing-chain = Chaîne forcée (zone)
technique-forcing-net = Réseau forcé
technique-grouped-net = Réseau groupé
technique-trial = Essai

## Lessons

lesson-mistake = Un chiffre faux gâche tout ce qui repose sur lui : il passe donc avant tout indice. Effacez-le et repartez du reste.
lesson-hidden-single = Chaque ligne, colonne et bloc a chaque chiffre une fois. S'il n'y reste qu'une case à un chiffre, il y va.
lesson-naked-single = Une case ne répète aucun chiffre qu'elle voit. S'il n'en reste qu'un, c'est le bon.
lesson-cage-remainder = Les chiffres d'une cage font le nombre écrit dans son coin. S'il n'en manque qu'un, soustrayez les autres.
lesson-cage-combinations = Peu de chiffres font la somme d'une cage : 4 en deux cases, c'est 1+3. Le reste s'en va.
lesson-marked-cell = Une marque peut limiter une case à elle seule : aux chiffres pairs ou impairs, ou à ceux qui laissent monter un thermomètre.
lesson-related-pair = Un point, un signe ou une règle lie deux cases. Un candidat s'en va si rien dans l'autre case ne va avec lui.
lesson-rule-of-45 = En 9×9, ligne, colonne et bloc font 45. Moins les cages, on a ce qui reste ou dépasse.
lesson-locked = Si un bloc n'admet un chiffre que sur une ligne, le reste de cette ligne le perd. De même en échangeant bloc et ligne.
lesson-locked-in-cage = Si une cage exige un chiffre, une case qui y voit toutes ses places ne peut pas l'avoir.
lesson-naked-subset = Si deux cases d'une ligne, colonne ou bloc n'ont que deux candidats à elles deux, les autres les perdent. De même pour trois ou quatre.
lesson-hidden-subset = Si deux chiffres n'ont que deux cases dans une ligne, colonne ou bloc, leurs autres candidats s'en vont. De même pour trois ou quatre.
lesson-fish = Si deux lignes n'admettent un chiffre que dans les deux mêmes colonnes, celles-ci le perdent ailleurs. De même à plus de lignes, ou en travers.
lesson-finned-fish = Une « nageoire » est une place en trop dans un X-Wing ou un poisson. Elle est vraie ou il tient : ce qui perd dans les deux cas s'en va.
lesson-sashimi-fish = Ce poisson a des « nageoires », des places en trop, et un coin en moins. L'une est vraie ou il tient : ce qui perd dans les deux cas s'en va.
lesson-skyscraper = Deux lignes parallèles ont chacune deux places pour un chiffre, dont deux sont alignées. L'une des autres est vraie, et ce qui voit les deux s'en va.
lesson-kite = Une ligne et une colonne ont chacune deux places pour un chiffre, dont deux dans un bloc. Un des bouts est vrai, et ce qui voit les deux s'en va.
lesson-x-chain = Une flèche pleine dit « sinon ici, alors là », une en tirets exclut. Un bout est donc vrai, et ce qui voit les deux s'en va.
lesson-empty-rectangle = Les places d'un chiffre dans un bloc font une croix : il est dans un bras ou dans l'autre. Avec une ligne à deux places, cela fait une chaîne.
lesson-grouped-chain = Un maillon peut être un groupe de cases alignées. Ce qui contredit les deux bouts s'en va.
lesson-xy-wing = Les deux candidats d'une case forcent un même chiffre. Ce qui voit ses deux places s'en va.
lesson-xyz-wing = Deux des trois candidats forcent le troisième à côté. Ce qui voit les trois places s'en va.
lesson-w-wing = Deux cases à la même paire n'ont pas toutes deux un chiffre. L'une a l'autre.
lesson-unique = Quatre coins à deux chiffres dans deux blocs donneraient deux solutions. Un autre est vrai.
lesson-bug = Rien que des paires : pas de solution unique. Un candidat en trop est donc vrai.
lesson-colouring = Colorez tour à tour les paires de places d'un chiffre : une couleur est toute vraie. Celle qui se voit est fausse, comme ce qui voit les deux.
lesson-almost-locked = Chaque ensemble a un candidat de trop. L'un perd le chiffre commun et garde tous les autres.
lesson-loop = Si les bouts d'une chaîne s'excluent, chaque flèche en tirets a un bout vrai.
lesson-xy-chain = Chaque case a deux candidats et force la suivante. Ce qui voit les deux bouts s'en va.
lesson-chain = Si un bout de la chaîne est faux, l'autre est vrai. Ce qui contredit les deux s'en va.
lesson-forcing-chain = L'un de quelques candidats est vrai : suivez chacun. Ce qui est toujours faux s'en va.
lesson-net = Supposez un candidat et suivez ce qu'il force. S'il mène à une impasse, il est faux.
lesson-trial = Supposez un candidat, puis d'autres. Si toute voie est une impasse, il est faux.
lesson-words-title = Vocabulaire
lesson-words = L4C7 est la ligne 4, colonne 7 ; les blocs se comptent ligne par ligne. Une case « voit » celles de sa ligne, de sa colonne et de son bloc. Ses petits chiffres sont ses « candidats », encore possibles.

## The screens of hints and games

hint-where = Où regarder
hint-mistake-first = D'abord une erreur
hint-finished = Plus rien à faire
hint-seeking = Je cherche un indice
hint-failed = Pas d'indice
hint-explain = Pourquoi
hint-reveal = Voir
hint-next = Suivant
hint-go-on = Suite
hint-next-part = Suite
hint-wait = Attendre
hint-lessons = Leçons
question-title = Expliquer une case
question-text = Voyez ce qui y va, et pourquoi.
question-failed = Choisissez une case plus facile, ou prenez d'abord un indice.
lesson-preparing = Recherche d'un exemple…
exercise-title = À vous
exercise-which = Quel coup est bon ?
exercise-right = Exact !
exercise-wrong = Pas celui-là
exercise-wrong-text = La grille n'aurait plus de solution.
play-making = Création d'une grille…
play-not-made = Pas de grille
play-nothing-yet = Rien de saisi
play-undone = Annulé
play-redone = Rétabli
play-full = Pleine, mais fausse
play-to-go = Encore { $count }
play-solved = Résolu en { $time }
play-record = Record : { $time }
play-well-done = Bravo !
play-redo = Rétablir
play-rules = Règles
play-all-marks = tous les signes donnés
play-fill-notes = Remplir les notes
play-restart = Recommencer
play-restart-title = Recommencer ?
play-restart-now = Vider la grille
play-restart-detail = Vos chiffres, vos notes et votre temps seront perdus.
play-clash = Conflit
play-again = Rejouer
