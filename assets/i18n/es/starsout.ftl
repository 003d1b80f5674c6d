### Spanish, model-made.

## Names

language-name = Español
list-separator = {", "}
planet = { $planet ->
    [mercury] Mercurio
    [venus] Venus
    [earth] Tierra
    [mars] Marte
    [jupiter] Júpiter
    [saturn] Saturno
    [uranus] Urano
    [neptune] Neptuno
   *[pluto] Plutón
}
level-title = { $planet } { $number }
level-name = { $id ->
    [mercury-1] Cuenca Caloris
    [venus-5] Monte Maat
    [venus-6] Monte Sapas
    [venus-7] Cráter Mead
    [venus-8] Monte Sif
    [venus-12] Montes Maxwell
    [earth-3] Sáhara
    [earth-4] Gran Barrera de Coral
    [earth-5] Cataratas Victoria
    [earth-6] Gran Cañón
    [earth-7] Amazonas
    [earth-8] Lago Baikal
    [earth-9] Monte Fuji
    [earth-10] Fosa de las Marianas
    [earth-11] Antártida
    [earth-12] La Luna
    [mars-1] Fobos
    [mars-3] Cráter Gale
    [mars-4] Cráter Jezero
    [mars-5] Cidonia
    [mars-6] Monte Elíseo
    [mars-12] Monte Olimpo
    [jupiter-3] Amaltea
    [jupiter-4] Tebe
    [jupiter-5] Ío
    [jupiter-6] Ganímedes
    [jupiter-7] Gran Mancha Roja
    [jupiter-11] Pasífae
    [jupiter-12] Calisto
    [saturn-2] Dafnis
    [saturn-4] Prometeo
    [saturn-7] Tetis
    [saturn-8] Encélado
    [saturn-9] Rea
    [saturn-10] Jápeto
    [saturn-11] Titán
    [saturn-12] División de Cassini
    [uranus-2] Ofelia
    [uranus-4] Crésida
    [uranus-5] Porcia
    [uranus-6] Julieta
    [uranus-7] Oberón
    [neptune-1] Náyade
    [neptune-2] Talasa
    [neptune-5] Larisa
    [neptune-6] Hipocampo
    [neptune-7] Proteo
    [neptune-8] Nereida
    [neptune-11] Gran Mancha Oscura
    [neptune-12] Tritón
    [pluto-1] Estigia
    [pluto-3] Cerbero
    [pluto-4] Hidra
    [pluto-6] Montes Hillary
    [pluto-7] Cráter Burney
    [pluto-10] Caronte
    [pluto-11] Monte Wright
    [pluto-12] Montes Tenzing
   *[other] { $name }
}
guest-title = Tu cielo
medal = { $medal ->
    [gold] Oro
    [silver] Plata
   *[bronze] Bronce
}
medal-count = { $count } { $count ->
    [one] medalla
   *[other] medallas
} de { $medal ->
    [gold] oro
    [silver] plata
   *[bronze] bronce
}
command = { $command ->
    [up] Subir
    [down] Bajar
    [left] Ir a la izquierda
    [right] Ir a la derecha
    [press] Pulsar una estrella
    [mark] Marcar a lápiz
    [undo] Deshacer
    [redo] Rehacer
    [restart] Reiniciar
    [solution] Solución
    [telescope] Telescopio
    [sweep] Barrer una fila
    [help] Ayuda
    [full-screen] Pantalla completa
   *[back] Volver
}
key-space = Espacio
key-enter = Intro
right-click = clic derecho

## The map

voyage = Viaje
begin = Empezar
continue = Continuar: { $level }
locked = Bloqueado
unfinished = En curso
best = Tu récord: { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
all-gold = Oro en todos los cielos. Este planeta es tuyo.
how-to-open = Bloqueado. Apaga { $count ->
    [one] un cielo más
   *[other] { $count } cielos más
} en { $planet ->
    [Tierra] la Tierra
   *[other] { $planet }
} para viajar hasta aquí.
planet-progress = { $cleared } de { $total } apagados, { $golds } con oro
planet-idea = { $planet ->
    [mercury] Al pulsar una estrella, cambian ella y sus vecinas. Apágalas todas.
    [venus] Nueve estrellas, y una receta para cada una.
    [earth] Pulsa bajo cada estrella encendida y barre la luz.
    [mars] El barrido deja uno de siete patrones.
    [jupiter] Cada luz que deja el barrido tiene su respuesta.
    [saturn] Cada cielo tiene una sola solución: el oro está a tu alcance.
    [uranus] Un cielo simétrico tiene una solución simétrica.
    [neptune] Cada cielo tiene 256 soluciones. Encuentra la más corta.
   *[pluto] Cien estrellas y solo diez decisiones.
}

## Play

moves = Jugadas
minimum = Mínimo
best-known = Mejor conocido
assisted = Con ayuda: bronce como máximo
silver-within = Plata hasta { $moves } jugadas
bronze-for-any = Bronce si lo apagas
clear-marks = Borrar marcas
cell = Fila { $row }, columna { $column }, { $state ->
    [lit] encendida
   *[dark] apagada
}
cell-ring = pulsa aquí
cell-marked = marcada

telescope-always = Aquí barrer siempre funciona. Pulsa bajo cada estrella encendida, fila a fila.
telescope-every = Barre hasta abajo y busca lo que queda. Pulsa arriba lo indicado y vuelve a barrer.
telescope-per-light = Barre hasta abajo y suma las filas de las luces que quedan. Pulsa arriba la suma y vuelve a barrer.
telescope-basis = Barre hasta abajo y suma cada fila cuya primera luz quede encendida. Pulsa arriba la suma y vuelve a barrer.
telescope-left = Queda
telescope-press = Pulsa
telescope-sum = Aquí verás la suma
telescope-row = Queda abajo: { $left }. Pulsa arriba: { $press }.
telescope-applies = Se aplica ahora. { $row }
telescope-sum-is = La suma. { $row }
telescope-advice = En la fila de arriba, pulsa { $count ->
    [one] la columna
   *[other] las columnas
} { $columns }.

result-gold = { $moves ->
    [one] Una jugada.
   *[other] { $moves } jugadas.
} Es imposible hacerlo en menos.
result-best-known = { $moves } jugadas. No se conoce un camino más corto.
result-above = { $moves } jugadas. Se puede hacer en { $minimum }.
result-assisted = Apagado con ayuda. Inténtalo por tu cuenta para ganar plata u oro.
result-opened = Ya puedes viajar a { $planet ->
    [Tierra] la Tierra
   *[other] { $planet }
}.
next = Siguiente
finish = Terminar el viaje
try-again = Reintentar
back-to-map = Volver al mapa

ending-title = Las estrellas duermen
ending-text = Has llegado de Mercurio a Plutón, y a tu espalda la noche está en calma. Gracias por viajar con nosotros.
ending-golds-left = { $count ->
    [0] Todos los cielos son de oro. No queda nada por demostrar.
    [one] Un cielo aún espera su oro.
   *[other] { $count } cielos aún esperan su oro.
}

## For screen readers

say-started = { $title }, { $name }. El mínimo es { $minimum }.
say-pressed = Pulsada. { $cell }.
say-swept = Fila barrida con { $count } pulsaciones.
say-undone = Jugada deshecha.
say-restarted = Nivel reiniciado.
say-marked = Marcada.
say-unmarked = Marca borrada.
say-cleared = El cielo está a oscuras. { $medal }.
say-state = { $lit ->
    [one] 1 estrella encendida
   *[other] { $lit } estrellas encendidas
}, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.

## Files

notice-title = No se pudo leer un archivo
notice-missing = No estaba, así que el juego ha abierto su copia de seguridad.
notice-restored = Estaba dañado, así que el juego ha abierto su copia de seguridad. El archivo dañado se conserva intacto aquí:
notice-set-aside = Estaba dañado, así que el juego ha empezado uno nuevo. El archivo dañado se conserva intacto aquí:
notice-newer = Es de una versión más reciente de Stars Out y se queda como está. Puedes jugar, pero no se guardará nada en él. Actualiza el juego para usarlo.
notice-unreadable = Se queda como está. Puedes jugar, pero no se guardará nada en él. El sistema dice: { $reason }
notice-reset-title = Un nuevo viaje
notice-reset = Tu progreso empieza de cero. La partida anterior se conserva aquí:
notice-not-reset-title = No se ha borrado nada
notice-not-reset = No se pudo conservar la partida anterior, así que tu progreso sigue igual. El sistema dice: { $reason }
notice-ok = Seguir jugando
cannot-save = El juego no puede guardar y seguirá intentándolo. { $reason }

## Help, settings and about

help-rules-title = Cómo se juega
help-rules = Al pulsar una estrella, cambian ella y sus vecinas de arriba, abajo, izquierda y derecha. Apágalas todas para dejar el cielo a oscuras.
help-tools = Deshacer retira una jugada. Las marcas a lápiz anotan lo que piensas pulsar. El telescopio muestra un método que siempre funciona. Nada de esto te cuesta una medalla.
help-medals-title = Medallas
help-gold = Oro: el mínimo, el menor número posible de jugadas.
help-silver = Plata: hasta un 50 % más, o dos jugadas más si te favorece.
help-bronze = Bronce: basta con apagar el cielo.
help-assisted = Si miras la solución, ganas bronce. Reinicia para intentarlo de nuevo.
help-tab = Siguiente control
help-scroll = Desplazar

settings = Ajustes
language = Idioma
language-system = Sistema
text-size = Tamaño del texto
volume = Volumen
reduced-motion = Reducir movimiento
open-all = Abrir todos los planetas
reset = Borrar el progreso…
reset-question = ¿Empezar de cero, sin medallas? Tu partida anterior se conservará en otro archivo.
reset-no = Conservar mi progreso
reset-yes = Empezar de cero
keys = Teclas
keys-listening = Pulsa una tecla…
keys-reserved = { $key } sirve para manejar el juego y no se puede cambiar.
keys-taken = { $key } ya es la tecla de «{ $command }».
keys-take = Usarla aquí
keys-reset = Restablecer las teclas

about = Acerca de
about-version = Versión { $version }
about-game = Un juego de Lights Out hecho con Rust y egui. Sus planetas se pintan y sus notas se tocan mientras juegas.
about-credits = Tiger Electronics publicó Lights Out en 1995. Dar un planeta a cada tamaño de tablero es una idea de Unstar, de Periastro Studio.
about-translations = Las traducciones al español y al japonés las ha hecho un modelo de lenguaje.
about-fonts = Tipografías
