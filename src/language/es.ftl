language-name = Español
list-and = { $first } y { $last }
list-or = { $first } o { $last }

## The button's two gestures, and what they do. Both labels share one line.
gesture-press = CORTO
gesture-hold = LARGO
label-next = Siguiente
label-choose = Elegir
label-select = Marcar
label-pick = Tomar
label-enter = Anotar
label-yes = Sí
label-no = No
label-done = Listo
label-camera = Cámara
label-more = Más
label-menu = Menú
label-cancel = Cancelar
label-back = Volver
label-scan = Escanear
label-retry = Reintentar
label-trying = Probando…
label-hints = Pistas
label-correct = Corregir
label-edit = Editar
label-enlarge = Ampliar
label-speed = Ritmo
label-skip = Saltar
label-start = Empezar
label-stay = Seguir
label-show = Ver
switch-on = Sí
switch-off = No

## The key beside a board.
legend-wrong = Error
legend-mended = Corregido
legend-unclear = Dudoso
legend-inferred = Deducido
legend-written = Suyo
legend-solved = Resuelto
legend-clue = Dado

## Levels and kinds. The words of a kind are joined with spaces, and the first gets a capital.
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-easy-needs = Bastan los candidatos únicos.
level-medium-needs = Requiere parejas y similares.
level-hard-needs = Requiere alas y similares.
level-expert-needs = Requiere cadenas.
level-easy-killer-needs = Requiere combinaciones.
level-medium-killer-needs = Requiere la regla del 45.
kind-classic = clásico
kind-diagonal = diagonal
kind-jigsaw = irregular
kind-killer = killer
kind-windoku = windoku
kind-anti-king = antirrey
kind-anti-knight = anticaballo
kind-consecutive = consecutivo
kind-extra-regions = regiones extra
kind-greater = mayor que
kind-kropki = kropki
kind-non-consecutive = no consecutivo
kind-overlap = solapado
kind-parity = par-impar
kind-thermo = termo
kind-xv = XV
variety-wordoku = wordoku
variety-mixed = Reglas mixtas
variety-words = CUADERNOS PREGUNTAS CAMPESINO
arrangement-samurai = samurái
arrangement-twin = gemelos
arrangement-butterfly = mariposa
arrangement-flower = flor
arrangement-sohei = sohei
arrangement-windmill = molino

## Menus.
menu-resume = Reanudar partida
menu-new-game = Nueva partida
menu-settings = Ajustes
menu-enter = Teclear un sudoku
menu-language = Idioma
menu-help = Ayuda
menu-scan = Escanear sudoku
menu-power-off = Apagar
menu-this-puzzle = Este sudoku
menu-photo = Solución en mi foto
menu-grid = Solución en tablero
menu-hint = Pista
menu-check-page = Revisar mis cifras
menu-play = Jugarlo aquí
menu-share = Compartir
menu-watch = Ver cómo se resuelve
menu-settle = Aclarar las dudas
menu-edit = Editar una casilla
menu-change-kind = Cambiar la variante
menu-scan-another = Escanear otro
menu-mend = Corregirlo
menu-which-kind = ¿Qué variante?
menu-another-kind = Otra variante
mix-title = A tu medida
mix-detail = Elige el tamaño y las reglas.
mix-size = Tamaño
mix-size-detail = 5×5 y 7×7 son siempre irregulares.
mix-grids = Tableros
mix-grids-detail = Un tablero, o varios solapados.
mix-all-marks = Todos los signos
mix-all-marks-detail = Aparece todo punto, X o V posible.
mix-letters = Letras
mix-letters-detail = Las letras de una palabra valen de 1 a 9, por orden.
mix-not-made = No se encontró ninguno con estas reglas. Prueba otra vez, o elige menos reglas o un nivel más fácil.
menu-paused = En pausa
menu-check = Comprobar
menu-undo = Deshacer
menu-carry-on = Continuar
menu-main = Menú principal
replace-title = ¿Dejar la partida?
replace-keep = Conservarla
replace-start = Empezar la nueva
replace-detail = Solo se guarda una partida: se perderá la que está a medias.

## Settings.
setting-auto-capture = Autocaptura
setting-auto-capture-detail = Escanea sin pulsar, en cuanto la lectura es segura.
setting-no-spoilers = Sin desvelar
setting-no-spoilers-detail = Abre con pistas y revisión, no con la solución.
setting-large-print = Letra grande
setting-large-print-detail = Muestra el tablero caja a caja.
setting-clashes = Conflictos
setting-clashes-detail = Marca una cifra repetida al anotarla.

## The viewfinder. Advice is a short command, with no full stop.
aim-starting = Iniciando la cámara…
aim-reading = Leyendo…
aim-point = Apunte a un sudoku
aim-again = Pulse para repetir
aim-still = No se mueva
aim-press = Pulse para escanear
aim-low-power = Alimentación insuficiente
advice-closer = Acérquese
advice-steadier = Sujételo más firme
advice-light = Busque más luz
advice-glare = Evite el reflejo
advice-whole = Encuadre todo el tablero
advice-sheet = Encuadre cada tablero
advice-uncover = Destape el tablero

## Verdicts.
verdict-solved = Resuelto
verdict-by-hand = Según su copia
verdict-by-hand-text = Sus cifras son las dadas.
verdict-by-clues = Resuelto por las cifras
verdict-by-clues-text = Tiene además otras reglas.
verdict-ready = Pistas listas
verdict-ready-text = Tiene una sola solución.
symbols-unprinted = ? es un símbolo que falta en la página.
symbols-numbered = Los números sustituyen a los símbolos.
standing-right =
    { $count ->
        [one] 1 bien por ahora
       *[other] Las { $count } bien por ahora
    }
standing-unchecked =
    { $count ->
        [one] { $right } bien, 1 dudosa
       *[other] { $right } bien, { $count } dudosas
    }
standing-mistakes =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
standing-complete = Completo y correcto
no-grid = No hay ningún sudoku
no-grid-text = { $advice } y vuelva a escanear.
no-grid-unexplained = No se distingue ningún tablero con cifras.
ask-clues = ¿Cifras iniciales?
ask-clues-text = En negrita las iniciales, en cursiva las del jugador.
ask-all-clues = ¿Todas son iniciales?
ask-all-clues-text = Están impresas de varias formas.
ask-rule = ¿{ $kind }?
ask-rule-text = Hace falta otra regla. ¿Da la página esta?
ask-no-rule = ¿Un sudoku normal?
ask-no-rule-text = Las cifras no bastan. ¿Solo valen las reglas usuales?
ask-marks-text = Las marcas pueden significar varias cosas. ¿Es esta?
ask-boxes = ¿Tiene bloques?
ask-boxes-text = No se ve ninguno. ¿Es un sudoku con estos?
ask-grids = ¿Son { $count } tableros?
ask-grids-text = El contorno no lo aclara.
many-solutions = Varias soluciones
many-solutions-text = Quizá falte una cifra o una regla. Mantenga pulsado para añadirla.
gave-up = Sin terminar
gave-up-text = Búsqueda demasiado larga. Si falta una cifra, mantenga pulsado.
unknown-rules = Reglas desconocidas
unknown-rules-text = Este sudoku tiene reglas que sudokam no conoce.
no-solution = Sin solución
no-solution-text = { $cause } ¿Una errata? Mantenga pulsado para editar.
no-solution-repeat = Las cifras marcadas chocan.
no-solution-cage = La jaula marcada no cuadra.
no-solution-total = El total de las sumas no cuadra.
no-solution-marks = Las casillas marcadas violan una regla.
no-solution-hidden = Alguna cifra dada está mal.
unsure = Lectura dudosa
unsure-cells =
    { $count ->
        [one] 1 casilla dudosa
       *[other] { $count } casillas dudosas
    }
unsure-sums =
    { $count ->
        [one] 1 suma dudosa
       *[other] { $count } sumas dudosas
    }
unsure-edges =
    { $count ->
        [one] 1 borde dudoso
       *[other] { $count } bordes dudosos
    }
unsure-things = { $count } puntos dudosos
unsure-again = Vuelva a escanear
unsure-advised = { $advice } y vuelva a escanear
unsure-correct = { $retake }, o mantenga pulsado para corregir.
unsure-retake = { $retake }.
lines = Las líneas no encajan
lines-text = Según la lectura, { $fault }. Mantenga pulsado para editar.
lines-region = la región de la fila { $row }, columna { $column } tiene tamaño { $count }
lines-cage = la jaula de la fila { $row }, columna { $column } tiene { $count } casillas
lines-sums = la jaula de la fila { $row }, columna { $column } { $count ->
        [0] no tiene suma
       *[other] tiene { $count } sumas
    }
lines-other = no forman un sudoku

## Why a grid that is plainly seen gets no solution.
cause-few-clues = Faltan cifras
cause-no-clues-text = El tablero está vacío: apunte a uno que tenga cifras.
cause-few-clues-text =
    { $count ->
        [one] Solo se lee 1 cifra, y un sudoku clásico necesita al menos 17.
       *[other] Solo se leen { $count } cifras, y un sudoku clásico necesita al menos 17.
    }
cause-broken = Aplane la página
cause-broken-text = Las líneas no coinciden. Coloque una sola página entera y plana.
cause-clashing = No es un sudoku
cause-clashing-text = Las cifras chocan por todas partes: es una tabla u otro juego.

## Correcting a scan. The answers stand in a narrow list.
correct-pick = Elija una casilla
correct-left =
    { $count ->
        [one] queda 1
       *[other] quedan { $count }
    }
correct-cell = Fila { $row }, columna { $column }
correct-sum = ¿Suma de la jaula?
correct-cage-edge = ¿Borde de jaula?
correct-region-edge = ¿Borde de región?
correct-mark = ¿Qué marca?
correct-side = ¿Qué lado?
answer-line = Sí, hay línea
answer-no-line = No hay línea
answer-above = Arriba
answer-below = Abajo
answer-left = Izquierda
answer-right = Derecha
answer-another-cell = Otra casilla
answer-kind = Variante
answer-empty = Vacía
answer-clue = Dada { $digit }
answer-written = Escrita { $digit }
answer-other-clue = Otra dada
answer-other-written = Otra escrita
answer-cage-sum = Suma de jaula
answer-cage-edge = Borde de jaula
answer-region-edge = Borde de región
answer-mark = Una marca
answer-inside = En la casilla
answer-below-left = Abajo izq.
answer-below-right = Abajo der.
answer-no-dot = Sin punto
answer-no-sign = Sin signo
answer-no-shape = Sin forma
answer-white-dot = Punto blanco
answer-black-dot = Punto negro
answer-x = X
answer-points-up = Hacia arriba
answer-points-left = A la izquierda
answer-points-right = A la derecha
answer-points-down = V, hacia abajo
answer-other-sign = Otro signo
answer-tube = Termómetro
answer-thin-line = Línea fina
answer-circle = Círculo
answer-square = Cuadrado
answer-no-sum = Sin suma
answer-sum = Suma { $sum }
rules-title = Reglas
rules-diagonal = Diagonal
rules-diagonal-detail = Cada diagonal tiene todas las cifras.
rules-windoku = Windoku
rules-windoku-detail = Cada ventana sombreada tiene todas las cifras.
rules-killer = Killer
rules-killer-detail = Cada jaula da su suma.
rules-jigsaw = Irregular
rules-jigsaw-detail = Las regiones no son cajas.
rules-anti-king-detail = Dos cifras iguales no se tocan, ni por una esquina.
rules-anti-knight-detail = No hay cifras iguales a un salto de caballo.
rules-consecutive-detail = Un punto blanco separa dos cifras consecutivas.
rules-extra-regions-detail = Ninguna cifra se repite en una región sombreada.
rules-greater-detail = Cada signo apunta a la cifra menor.
rules-kropki-detail = Punto blanco: difieren en 1. Punto negro: una es el doble de la otra.
rules-non-consecutive-detail = Dos cifras que comparten lado nunca son consecutivas.
rules-overlap-detail = Varios tableros comparten cajas.
rules-parity-detail = Los círculos son impares; los cuadrados, pares.
rules-thermo-detail = En un termómetro, las cifras suben desde el bulbo.
rules-xv-detail = Las cifras suman 10 junto a una X, y 5 junto a una V.
rules-all-given = Todo marcado
rules-all-given-detail = Donde no hay marca, su regla no se cumple.
rules-tall = Cajas altas
rules-tall-detail = Las cajas son más altas que anchas.
rules-other = Otras reglas
rules-other-detail = Tiene reglas que no figuran aquí.

## Watching it solve.
watch-move = Paso { $count }
watch-found =
    { $count ->
        [one] Hallada en 1 paso
       *[other] Hallada en { $count } pasos
    }
watch-skipped = Saltado al final

## Entering a puzzle by hand.
enter-title = Anote las cifras dadas
enter-clues =
    { $count ->
        [one] 1 cifra
       *[other] { $count } cifras
    }
enter-text = El menú sigue a la última casilla.
enter-solve = Resolverlo
enter-row-up = Fila anterior
enter-size = Tamaño
enter-clear = Borrar todo

## Sharing, and help.
share-title = Léalo con el móvil
share-solution-only = Solo la solución
share-numbered = Símbolos como números
share-too-long = El enlace es demasiado largo para un código QR en esta pantalla.
help-scan = Escanear
help-scan-text = Apunte a un sudoku entero y pulse el botón. Si una cifra es dudosa, pregunta en vez de adivinar.
help-button = Un solo botón
help-button-text = Una pulsación corta avanza. Una larga elige o abre un menú. La línea inferior siempre lo indica.
help-more = Pistas y partidas
help-more-text =
    Mantenga pulsado en la solución: pistas, jugar, compartir.
    sudokam, versión { $version }

## The kiosk.
invite-aim = Apunte a un sudoku
invite-press = Pulse el botón
invite-answer = Vea la solución
idle-title = ¿Sigue ahí?
idle-text =
    { $count ->
        [one] Su sudoku se borrará en 1 segundo. Pulse para conservarlo.
       *[other] Su sudoku se borrará en { $count } segundos. Pulse para conservarlo.
    }
kiosk-finish = Terminar mi visita
kiosk-operator = Personal
kiosk-leave = Salir
code-title = Código
code-wrong = Código incorrecto
code-wrong-text = Este menú es para el personal.
code-locked = Demasiados intentos
code-locked-text =
    { $count ->
        [one] Pruebe de nuevo en 1 minuto.
       *[other] Pruebe de nuevo en { $count } minutos.
    }
counts-title = Recuentos
counts-all = Todos los días
counts-visitors = Visitantes
counts-scans = Escaneos
counts-solved = Resueltos
counts-unsure = Dudosos
counts-no-solution = Sin solución
counts-many-solutions = Varias soluciones
counts-no-grid = Sin sudoku
counts-games = Partidas
counts-won = Ganadas

## Power.
power-confirm = ¿Apagar?
power-stay = Seguir encendido
power-now = Apagar ahora
power-going = Apagando
power-going-text = Desenchúfelo cuando la luz verde deje de parpadear.
power-refused = No se puede apagar
power-refused-text = El sistema no se ha apagado. Pruebe de nuevo desde el menú.
battery-level = { $percent } %
battery-low = Batería baja
battery-low-text = Cárguela pronto.
battery-empty = Batería agotada
battery-empty-text = Se está apagando. Cárguelo antes de volver a encenderlo.

## Stored files.
file-not-saved = Sin guardar
file-saving-off = No se puede guardar
file-saving-off-text =
    Puede seguir, pero un corte de luz borrará sus cambios.
    { $reason }
file-read-only = La tarjeta es de solo lectura.
file-full = La tarjeta está llena.
file-unwritable = No se puede escribir en su carpeta.
file-game-newer = Partida más reciente
file-settings-newer = Ajustes más recientes
file-counts-newer = Recuentos más recientes
file-newer-text = Un sudokam más reciente escribió el archivo. Se deja como está y no se guardan cambios.
file-best-newer = Récords más recientes
file-best-damaged = Récords dañados
file-best-damaged-text = Se conservan los de la partida guardada.
file-game-damaged = Partida dañada
file-game-damaged-text = Empiece otra partida desde el menú.
file-settings-damaged = Ajustes dañados
file-settings-damaged-text = Se aplican los ajustes habituales.
file-counts-damaged = Recuentos dañados
file-counts-damaged-text = El recuento empieza de nuevo.
file-set-aside = El archivo se ha apartado. { $sequel }

## The check of the device: each part's name, and what is said of it.
checkup-title = Diagnóstico
checkup-camera = Cámara
checkup-camera-text = Da imágenes de { $size }.
checkup-panel = Pantalla
checkup-panel-text = Funciona como { $preset }, sin errores.
checkup-buttons = Botones
checkup-buttons-text = Ninguno está atascado ni rebota.
checkup-supply = Alimentación
checkup-supply-text = No se ha detectado tensión baja.
checkup-battery = Batería
checkup-battery-text = Un medidor indica su carga.
checkup-no-battery-text = No se encontró un medidor. Con la red no hace falta.
checkup-storage = Memoria
checkup-storage-text = Lo guardado se conserva al apagar.
checkup-no-storage-text = No hay carpeta definida, así que no se guarda nada.
checkup-scanner = Escáner
checkup-scanner-text = No ha fallado ni se ha bloqueado.
checkup-board = Placa
checkup-board-text =
    sudokam { $version }
    { $board }
problem-supply = La tensión ha bajado demasiado desde el encendido.
remedy-supply = Use una fuente más potente o un cable más corto.
problem-in-memory = Lo guardado se pierde en el próximo arranque.
remedy-storage = Grabe una imagen nueva en la tarjeta o ajuste state_dir.
problem-scanner = Ha fallado o se ha bloqueado desde el encendido.
remedy-scanner = Se reinicia solo. Si se repite, actualice sudokam.

## Parts that fail: a problem, and its remedy.
trouble-camera = Fallo de la cámara
trouble-panel = Fallo de la pantalla
trouble-buttons = Fallo de un botón
trouble-scanner = Fallo del escáner
trouble-text =
    { $problem }
    { $remedy }
job-scan-failed = Falló el escaneo
job-try-again =
    Pruebe de nuevo.
    { $reason }
job-gave-nothing = Pruebe de nuevo.
job-too-long = Ha tardado demasiado.
job-broke = Algo ha fallado dentro de sudokam.
problem-not-a-pi = Esta máquina no es una Raspberry Pi.
remedy-not-a-pi = Ejecute `sudokam sim`, el mismo aparato simulado.
problem-denied = Sin permiso para usar { $path }.
remedy-denied = Ejecute `sudo usermod -aG { $group } $USER` y vuelva a entrar.
problem-no-camera = No se encuentra ninguna cámara.
remedy-no-camera = Conecte una cámara USB, o apague y recoloque el cable plano.
problem-no-program = rpicam-vid no está instalado.
remedy-no-program = Ejecute `sudo apt install rpicam-apps-lite`.
problem-no-ribbon = No se encuentra la cámara de cable plano.
remedy-no-ribbon = Apague y recoloque el cable plano. config.txt necesita camera_auto_detect=1.
problem-no-usb = No se encuentra ninguna cámara USB.
problem-unplugged = La cámara se ha desconectado.
remedy-plug-in = Conéctela, o pruebe otro puerto u otro cable.
problem-usb-not-built = Esta versión no admite cámaras USB.
remedy-usb-not-built = En Linux, instale libclang-dev y compile con `--features usb`.
problem-usb-format = /dev/video{ $number } no ofrece vídeo utilizable.
remedy-usb-format = Necesita YUYV, NV12 o MJPEG. Una cámara de cable plano es csi, no usb.
problem-camera-busy = Otro programa está usando la cámara.
remedy-camera-busy = Detenga ese programa.
problem-camera-stopped = La cámara se ha detenido.
problem-camera-silent = La cámara no envía imágenes.
remedy-cable = Revise su cable. Se reinicia sola.
problem-pictures = No se pueden leer las imágenes de la cámara.
remedy-pictures = Una cámara es csi, usb, usb:N, una imagen o una carpeta de imágenes.
problem-no-spi = { $path } no existe.
remedy-no-spi = Añada dtparam=spi=on a /boot/firmware/config.txt, quite los overlays de pantalla y reinicie.
problem-spi = No se puede escribir en la pantalla.
remedy-spi = Compruebe que esté bien encajada y baje spi_mhz.
problem-gpio = No se pueden usar los pines GPIO.
remedy-gpio = Use Raspberry Pi OS, Bookworm o posterior, con su propio núcleo.
problem-pin-busy = GPIO { $pin } ya está en uso.
remedy-miso = Añada dtoverlay=spi0-2cs,no_miso a /boot/firmware/config.txt y reinicie.
remedy-pin-busy = Quite el programa o el overlay que lo ocupa; `gpioinfo` lo indica.
key-name = { $key ->
        [back] Volver
        [up] Arriba
        [down] Abajo
        [left] Izquierda
        [right] Derecha
       *[other] OK
    }
problem-stuck = El botón { key-name } está atascado.
remedy-stuck = Suéltelo, o busque un cortocircuito de GPIO { $pin } a masa.
problem-chatter = El botón { key-name } hace mal contacto.
remedy-chatter = Busque un cable suelto en GPIO { $pin }.
problem-power-off = El sistema se ha negado a apagarse.
remedy-power-off = Instale el paquete sudokam, cuya regla de polkit lo permite.
problem-window = No se puede abrir una ventana.
remedy-window = Ejecútelo en un escritorio, u omita --window.

## Cells and units. A unit has its article, so it never follows "de" or "a".

hint-cell = f{ $row }c{ $column }
unit-row = la fila { $number }
unit-column = la columna { $number }
unit-box = la caja { $number }
unit-window = la ventana { $number }
unit-region = la región de { $cell }
unit-cage = la jaula de { $cell }
unit-diagonal = la diagonal descendente
unit-antidiagonal = la diagonal ascendente
unit-box-at = la caja de { $cell }
unit-row-from = la fila desde { $cell }
unit-column-from = la columna desde { $cell }
unit-diagonal-from = la diagonal derecha desde { $cell }
unit-antidiagonal-from = la diagonal izquierda desde { $cell }
unit-window-at = la ventana de { $cell }
unit-extra-region = la zona gris de { $cell }
unit-rows = las filas { $numbers }
unit-columns = las columnas { $numbers }
unit-boxes = las cajas { $numbers }
unit-regions = las regiones de { $cells }

## Where to look, and what to do

hint-look-unit = Mire { $unit }.
hint-look-zone = Sume filas, columnas o cajas enteras.
hint-look-cages = Mire las jaulas de { $cells }.
hint-look-digit = Mire dónde puede ir el { $digit }.
hint-look-pairs = Mire las casillas con dos candidatos.
hint-look-cell = Empiece por { $cell }.
hint-put = Ponga { $digit } en { $cell }.
hint-erase = Borre el { $digit } de { $cell }.
hint-restore = Rehaga los candidatos de { $cell }.
hint-from = { $digits } de { $cells }
hint-remove = Quite { $what }.
hint-remove-marked = Quite los candidatos marcados en rojo.

## Reasons

say-repeat = El { $digit } de { $cell } está mal: { $unit } ya tiene su { $digit } en { $twin }.
say-wrong = El { $digit } de { $cell } está mal: con él no se puede terminar el sudoku.
say-wrong-for-another = El { $digit } de { $cell } está mal: los pasos siguientes ponen ahí otra cifra.
say-wrong-for-twin = El { $digit } de { $cell } está mal: los pasos siguientes ponen un { $digit } en { $twin }.
say-wrong-ruled-out = El { $digit } de { $cell } está mal: los pasos siguientes lo descartan.
say-wrong-marks = En las notas de { $cell } falta la cifra que va ahí.
say-last-cell = Solo queda una casilla vacía en { $unit }: lleva la cifra que falta.
say-blocked = ¿Dónde va el { $digit } en { $unit }? { $count ->
        [one] El { $digit } de { $blockers } bloquea
       *[other] Los { $digit } de { $blockers } bloquean
    } todas sus casillas vacías menos una.
say-blocked-and-struck = ¿Dónde va el { $digit } en { $unit }? Salvo en una casilla, ya se quitó o está bloqueado por { $blockers }.
say-struck = ¿Dónde va el { $digit } en { $unit }? Ya se quitó de todas sus casillas vacías menos una.
say-sees-all = ¿Qué va en { $cell }? Esa casilla ve todas las cifras menos una.
say-sees-or-struck = ¿Qué va en { $cell }? Ya perdió { $struck }, y ve todas las demás cifras menos una.
say-locked = En { $unit }, el { $digit } tiene que estar en { $other }, que no puede tener otro.
say-locked-seen = Una casilla que ve todos los sitios del { $digit } en { $unit } no es { $digit }.
say-naked = { $cells } solo admiten { $digits }, así que agotan esas cifras en { $unit }.
say-hidden = En { $unit }, las cifras { $digits } solo caben en { $cells }, así que llenan esas casillas.
say-fish = En { $bases }, el { $digit } tiene que estar en { $covers }, que no pueden tener otro.
say-finned = O bien { $fins } es { $digit }, o bien { $covers } tienen su { $digit } en { $bases }.
say-xy-wing = Si { $pivot } es { $x }, entonces { $a } es { $digit }. Si es { $y }, entonces { $b } es { $digit }. Una de las dos es { $digit }.
say-xyz-wing = Si { $pivot } es { $x }, entonces { $a } es { $digit }. Si es { $y }, entonces { $b } es { $digit }. O ella misma es { $digit }.
say-w-wing = Si { $a } y { $b } fueran { $link }, no habría { $link } en { $unit }. Así que una es { $digit }.
say-colours = Las parejas de sitios del { $digit } se enlazan: está en { $first }, o bien en { $second }.
say-colour-wrap = Pero { $cells } no pueden ser todas { $digit }, así que ninguna casilla de su color lo es.
say-colour-trap = Así que una casilla que ve los dos colores no es { $digit }.
say-two-sets = Cada conjunto tiene un candidato más que casillas: { $first }; y { $second }.
say-sets = Solo uno puede tener el { $link }, y el otro necesita entonces el { $digit }. Así que uno tiene el { $digit }.
say-sets-twice = No pueden compartir { $links }: cada uno tiene uno de ellos, y todas sus demás cifras.
say-swap = Si { $count ->
        [4] { $cells }
       *[other] las { $count } casillas de este bucle
    } solo tuvieran { $digits }, podrían intercambiarse: la solución no sería única.
say-grave = Sin los candidatos de más, cada uno sería uno de dos en su casilla, fila, columna y caja: no habría solución única.
say-escape = Así que { $roof } es { $extras }.
say-escape-locked = Pero { $roof } tiene que ser el { $digit } en { $unit }, así que la otra es { $extras }.
say-escape-subset = Así que { $roof } es { $extras }. Con { $others }, eso agota { $digits } en { $unit }.
say-rectangle-6 = En { $first } y { $second }, el { $digit } solo cabe en las esquinas. Un { $digit } en { $cells } forzaría ese cambio.
say-rectangle-hidden = En { $first } y { $second }, el { $digit } solo cabe en las esquinas. Un { $other } en { $cells } forzaría ese cambio.
say-either = Así que { $first } o { $last }.
say-loop = Los extremos chocan y cierran un bucle. Cada choque en él tiene un lado cierto, y lo que choca con ambos es falso.
say-each-digit = { $cell } es { $digits }. Siga cada caso.
say-each-place = En { $unit }, el { $digit } está en { $cells }. Siga cada caso.
say-every-case = Así que, en todos los casos, { $cell } no es { $digit }.
say-refuted = { $count ->
        [one] Es un callejón sin salida
       *[other] Ningún camino tiene salida
    }, así que { $cell } no es { $digit }.
say-trial = No sirve ninguna técnica conocida: pruebe un candidato. Se divide en { $count } caminos.
say-trial-example = No se halló ninguna técnica conocida: hay que probar. Este es un camino que falla.
say-trial-rest = Una búsqueda completa muestra que todos los candidatos de { $cell } menos uno fallan, por demasiados caminos para citarlos.
say-remainder = Solo queda una casilla vacía en { $unit }: completa la suma.
say-pair-filled = { $cell } es { $digits }, así que { $other } no es { $gone }.
say-pair-open = { $cell } solo admite { $digits }, así que { $other } no es { $gone }.
rule-apart = Dos casillas a { $moves } no pueden llevar la misma cifra.
apart-king = un paso de rey
apart-knight = un salto de caballo
rule-non-consecutive = Las vecinas { $first } y { $second } no pueden ser consecutivas.
rule-white-dot = El punto blanco indica que { $first } y { $second } son consecutivas.
rule-no-white-dot = Sin punto entre ellas, { $first } y { $second } no son consecutivas.
rule-black-dot = Punto negro: de { $first } y { $second }, una es el doble de la otra.
rule-no-dot = Sin punto, { $first } y { $second } no son consecutivas ni una el doble de la otra.
rule-x = La X indica que { $first } y { $second } suman 10.
rule-v = La V indica que { $first } y { $second } suman 5.
rule-no-letter = Sin X ni V entre ellas, { $first } y { $second } no suman 5 ni 10.
rule-greater = El signo indica que { $first } es mayor que { $second }.
rule-odd = Una casilla marcada como impar no lleva una cifra par.
rule-even = Una casilla marcada como par no lleva una cifra impar.
rule-thermo = El termómetro sube de { $first } a { $second }.
rule-thermo-bulb = Un termómetro de { $length } casillas empieza como mucho en { $most }.
rule-thermo-tip = Un termómetro de { $length } casillas acaba como poco en { $least }.
rule-thermo-middle = La casilla { $position } de un termómetro de { $length } vale al menos { $least } y como mucho { $most }.

say-sentences = { $first } { $rest }
say-clauses = { $first }; { $rest }
say-plus = { $first }+{ $rest }
say-cell = { $cell }
say-cage = En { $unit }, las { $count } casillas vacías suman { $sum }.
say-cages = En estas jaulas, { $clauses }.
say-cage-ways = el { $sum } que falta en { $cell } es { $ways }
say-cage-unused = el { $sum } que falta en { $cell } no lleva { $digits }
say-innie = En { $zone } el total es { $total }. Jaulas y cifras dan { $known }; el resto está en { $cells }.
say-outie = En { $zone } el total es { $total }. Jaulas y cifras dan { $known }; el exceso está en { $cells }.
say-innies = En { $zone } el total es { $total }. Jaulas y cifras dan { $known }; quedan { $sum } para { $cells }.
say-outies = En { $zone } el total es { $total }. Jaulas y cifras dan { $known }; el exceso de { $sum } está en { $cells }.
say-innies-and-outies = En { $zone } el total es { $total }. Jaulas y cifras dan { $known }, así que { $greater } { $sum ->
        [0] es igual a { $lesser }.
       *[other] es { $sum } más que { $lesser }.
    }
say-split = Eso divide { $unit }, cuyas otras { $count } casillas suman { $sum }.
say-sum-holds = En { $unit }, solo ellas pueden llevar { $digits }.
say-sum-beside = Deben dejar { $digits } para { $cell }.
say-sum-ways = Solo vale { $ways }.
say-sum-unused = Ninguna combinación posible tiene { $digits }.
say-sum-fails = Es imposible con { $digit } en { $cell }.
say-sum-too-high = Para eso, { $digit } es demasiado alto en { $cell }.
say-sum-too-low = Para eso, { $digit } es demasiado bajo en { $cell }.
say-sum-more = { $count ->
        [one] Falla otro candidato más.
       *[other] Fallan otros { $count } candidatos.
    }
say-sums-ways = Con ambas sumas, en { $cells } solo vale { $ways }.
say-sums-fail = Con { $digit } en { $cell } no salen ambas sumas.
say-sum-takes-one = { $cell } solo admite una de esas cifras.
say-sum-settles = Toda forma posible da a { $cell } la misma cifra.
say-sum-locks = Siempre llevan { $digits }, que { $count ->
        [one] queda bloqueado
       *[other] quedan bloqueados
    } aquí.

## The links of chains and nets

fact-is = { $count ->
        [one] { $cells } es { $digit }
       *[other] una de { $cells } es { $digit }
    }
fact-is-not = { $cells } no { $count ->
        [one] es
       *[other] son
    } { $digits }
link-suppose = Suponga que { $fact }.
link-try = Suponga además que { $fact }.
link-try-rest = Entonces { $lost }. Suponga además que { $fact }.
link-if-cell = Si { $lost }, es { $digit }.
link-if-unit = Si { $lost }, { $unit } tiene su { $digit } en { $cells }.
link-cell = Entonces { $lost }, así que es { $digit }.
link-unit = Entonces { $lost }, así que { $unit } tiene su { $digit } en { $cells }.
link-sum = Entonces { $fact }, para completar la suma en { $unit }.
link-no-digit = Entonces { $lost }: no le queda ninguna cifra.
link-no-place = Entonces { $lost }: el { $digit } se queda sin sitio en { $unit }.
link-no-sum = Entonces { $unit } no puede dar su suma.
link-shown = Entonces { $lost }.

## Techniques, as headings

technique-mistake = Error
technique-hidden-single = Único oculto
technique-naked-single = Único desnudo
technique-cage-remainder = Resto de la jaula
technique-sole-combination = Combinación única
technique-cage-splitting = División de jaula
technique-cage-conflict = Conflicto de jaulas
technique-large-innies-and-outies = Innies, outies grandes
technique-linked-sums = Sumas enlazadas
technique-cage-combinations = Combinaciones
technique-marked-cell = Casilla marcada
technique-related-pair = Casillas ligadas
technique-rule-of-45 = Regla del 45
technique-locked-candidates = Candidatos bloqueados
technique-locked-in-cage = Bloqueado en jaula
technique-naked-pair = Pareja desnuda
technique-hidden-pair = Pareja oculta
technique-naked-triple = Trío desnudo
technique-hidden-triple = Trío oculto
technique-innies-and-outies = Innies y outies
technique-x-wing = X-Wing
technique-swordfish = Pez espada
technique-skyscraper = Rascacielos
technique-kite = Cometa
technique-turbot-fish = Rodaballo
technique-xy-wing = XY-Wing
technique-finned-x-wing = X-Wing con aleta
technique-sashimi-x-wing = X-Wing sashimi
technique-empty-rectangle = Rectángulo vacío
technique-grouped-turbot-fish = Rodaballo agrupado
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Rectángulo único
technique-unique-rectangle-2 = Rectángulo único 2
technique-unique-rectangle-3 = Rectángulo único 3
technique-unique-rectangle-4 = Rectángulo único 4
technique-unique-rectangle-5 = Rectángulo único 5
technique-unique-loop = Bucle único
technique-naked-quad = Cuarteto desnudo
technique-hidden-quad = Cuarteto oculto
technique-colouring = Coloreado simple
technique-jellyfish = Medusa
technique-x-chain = Cadena X
technique-wxyz-wing = WXYZ-Wing
technique-bug = BUG+1
technique-bug-with-more = BUG+n
technique-grouped-x-chain = Cadena X agrupada
technique-finned-swordfish = Pez espada con aleta
technique-sashimi-swordfish = Pez espada sashimi
technique-almost-locked-sets = Conjuntos casi cerrados
technique-loop = Bucle continuo
technique-w-wing = W-Wing
technique-unique-rectangle-6 = Rectángulo único 6
technique-hidden-rectangle = Rectángulo oculto
technique-xy-chain = Cadena XY
technique-chain = Cadena alterna
technique-finned-jellyfish = Medusa con aleta
technique-sashimi-jellyfish = Medusa sashimi
technique-nishio = Nishio
technique-grouped-chain = Cadena agrupada
technique-cell-forcing-chain = Cadena forzada (casilla)
technique-unit-forcing-chain = Cadena forzada (zona)
technique-forcing-net = Red forzada
technique-grouped-net = Red agrupada
technique-trial = Tanteo

## Lessons

lesson-mistake = Una cifra errónea estropea todo lo que se apoya en ella, por eso va antes que cualquier pista. Bórrela y siga con lo demás.
lesson-hidden-single = Cada fila, columna y caja lleva cada cifra una vez. Si a una cifra solo le queda allí una casilla, va en ella.
lesson-naked-single = Una casilla no repite ninguna cifra que ve. Si solo queda una, esa es.
lesson-cage-remainder = Las cifras de una jaula suman el número de su esquina. Si solo falta una, reste las demás.
lesson-cage-combinations = Pocas cifras dan la suma de una jaula: 4 en dos casillas es 1+3. El resto sobra.
lesson-marked-cell = Una marca puede limitar una casilla por sí sola: a cifras pares o impares, o a las que dejan subir un termómetro.
lesson-related-pair = Un punto, un signo o una regla liga dos casillas. Un candidato sobra si nada en la otra encaja con él.
lesson-rule-of-45 = En 9×9, fila, columna y caja suman 45. Menos las jaulas, queda lo que falta o sobresale.
lesson-locked = Si una caja solo admite una cifra en una línea, el resto de esa línea la pierde. Igual si se cambian caja y línea.
lesson-locked-in-cage = Si una jaula exige una cifra, una casilla que ve allí todos sus sitios no puede llevarla.
lesson-naked-subset = Si dos casillas de una fila, columna o caja solo tienen dos candidatos entre ambas, las demás los pierden. Igual con tres o cuatro.
lesson-hidden-subset = Si dos cifras solo caben en dos casillas de una fila, columna o caja, sus otros candidatos sobran. Igual con tres o cuatro.
lesson-fish = Si dos filas solo admiten una cifra en las mismas dos columnas, estas la pierden en el resto. Igual con más líneas, o de lado.
lesson-finned-fish = Una «aleta» es un sitio de más en un X-Wing u otro pez. O es cierta o el pez vale: lo que pierde en ambos casos se quita.
lesson-sashimi-fish = Este pez tiene «aletas», sitios de más, y le falta una esquina. O una es cierta o el pez vale: lo que pierde en ambos casos se quita.
lesson-skyscraper = Dos líneas paralelas tienen dos sitios cada una para una cifra, y dos se alinean. Uno de los otros es cierto, y lo que ve ambos se quita.
lesson-kite = Una fila y una columna tienen dos sitios cada una para una cifra, y dos comparten caja. Un extremo es cierto, y lo que ve ambos se quita.
lesson-x-chain = Una flecha continua dice «si no aquí, allí», y una a trazos excluye. Un extremo es cierto, y lo que ve ambos se quita.
lesson-empty-rectangle = Los sitios de una cifra en una caja forman una cruz: va en un brazo o en el otro. Con una línea de dos sitios, eso da una cadena.
lesson-grouped-chain = Un eslabón puede ser un grupo de casillas en línea. Lo que choca con ambos extremos se quita.
lesson-xy-wing = Los dos candidatos de una casilla fuerzan una misma cifra. Lo que ve ambos sitios se quita.
lesson-xyz-wing = Dos de los tres candidatos fuerzan el tercero al lado. Lo que ve los tres sitios se quita.
lesson-w-wing = Dos casillas con el mismo par no pueden llevar ambas una cifra. Una lleva la otra.
lesson-unique = Cuatro esquinas con dos cifras en dos cajas darían dos soluciones. Otra cifra es cierta.
lesson-bug = Con solo pares no habría solución única. Un candidato de más es cierto.
lesson-colouring = Coloree por turnos los pares de sitios de una cifra: un color es todo cierto. El que se ve a sí mismo es falso, y también lo que ve ambos.
lesson-almost-locked = A cada conjunto le sobra un candidato. Uno pierde la cifra común y necesita las demás.
lesson-loop = Si los extremos de una cadena se excluyen, cada flecha a trazos tiene un extremo cierto.
lesson-xy-chain = Cada casilla tiene dos candidatos y fuerza la siguiente. Lo que ve ambos extremos se quita.
lesson-chain = Si un extremo de la cadena es falso, el otro es cierto. Lo que choca con ambos se quita.
lesson-forcing-chain = Uno de unos pocos candidatos es cierto: siga cada uno. Lo que siempre es falso se quita.
lesson-net = Suponga un candidato y siga lo que fuerza. Si no hay salida, es falso.
lesson-trial = Suponga un candidato, y luego otros. Si ningún camino tiene salida, es falso.
lesson-words-title = Vocabulario
lesson-words = f4c7 es la fila 4, columna 7; las cajas se cuentan fila a fila. Una casilla «ve» las demás de su fila, columna y caja. Sus cifras pequeñas son sus «candidatos»: las que aún puede llevar.

## The screens of hints and games

hint-where = Dónde mirar
hint-mistake-first = Primero un error
hint-finished = No queda nada
hint-seeking = Buscando una pista
hint-failed = Sin pista
hint-explain = Explicar
hint-reveal = Ver
hint-next = Otra
hint-go-on = Seguir
hint-next-part = Seguir
hint-wait = Esperar
hint-lessons = Lecciones
question-title = Explicar una casilla
question-text = Vea qué va allí y por qué.
question-failed = Elija una casilla más fácil o pida antes una pista.
lesson-preparing = Buscando un ejemplo…
exercise-title = Su turno
exercise-which = ¿Cuál es correcta?
exercise-right = ¡Correcto!
exercise-wrong = Esa no
exercise-wrong-text = El sudoku quedaría sin solución.
play-making = Creando un sudoku…
play-not-made = Sin sudoku nuevo
play-nothing-yet = Nada anotado aún
play-undone = Deshecho
play-redone = Rehecho
play-full = Lleno, pero mal
play-to-go = { $count ->
        [one] Falta
       *[other] Faltan
    } { $count }
play-solved = Resuelto en { $time }
play-record = Récord: { $time }
play-well-done = ¡Muy bien!
play-redo = Rehacer
play-rules = Reglas
play-all-marks = todos los signos dados
play-fill-notes = Rellenar notas
play-restart = Reiniciar
play-restart-title = ¿Reiniciar?
play-restart-now = Vaciar el tablero
play-restart-detail = Se perderán sus cifras, sus notas y su tiempo.
play-clash = Conflicto
play-again = Otra partida
