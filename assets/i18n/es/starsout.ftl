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
    [hint] Pista
    [lesson] Lección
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
help-assisted = Si miras la solución, o una pista que señale una fila o una estrella, ganas bronce. Reinicia para intentarlo de nuevo.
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

## The telescope's other lenses, and the naked eye

previous = Anterior
following = Siguiente
place = fila { $row } columna { $column }
cell-shaded = resaltada
lens-table = Tabla
lens-quiet = Patrones mudos
recipe = Receta de la fila { $row } columna { $column }: pulsa { $presses }.
recipes-how = Cada ficha es una receta: pulsa sus anillos y solo cambiará su estrella.
recipes-sum = Las recetas de las encendidas suman:
quiet-how = Estas pulsaciones no cambian nada. Pon un patrón sobre tus marcas: mismo resultado, otra cuenta.
quiet-mark-sweep = Marcar un barrido
quiet-count = { $count ->
    [one] 1 marca
   *[other] { $count } marcas
}{ $clears ->
    [yes] : apagan el cielo
   *[no] : no es una solución
}
quiet-pattern = El patrón mudo { $number } deja { $count } marcas
naked-eye = Ganado a simple vista
naked-eye-possible = Se resuelve a simple vista
naked-eye-offer = A simple vista: gana el oro sin telescopio ni tecla de barrer
naked-eye-lost = Reinicia para intentarlo a simple vista
result-naked-eye = Y a simple vista, sin herramientas.
help-naked-eye = A simple vista: oro sin telescopio ni tecla de barrer, en los cielos que llevan un ojo.

## Lessons. Their arguments are figures, or the keys of the commands that they are named after.

lesson-title = { $planet ->
    [mercury] Qué pasa al pulsar
    [venus] Recetas
    [earth] El barrido
    [mars] La tabla de barrido
    [jupiter] Las filas se suman
    [saturn] Una sola solución
    [uranus] Simetría
    [neptune] Patrones mudos
   *[pluto] Solo diez decisiones
}
lesson-by-eye-title = Leer el cielo
lesson-dismiss = Cerrar la lección
lesson-first-press = Al pulsar una estrella, cambian ella y sus vecinas. Una sola pulsación apaga estas tres: haz clic, o usa las flechas y { $press }.
lesson-press-flipped = Han cambiado esa estrella y sus dos vecinas: lo encendido se apaga y lo apagado se enciende. Si la pulsas otra vez, vuelven atrás.
lesson-presses-cancel = Dos pulsaciones en la misma estrella se anulan, pero cuentan como dos jugadas. Deshacer ({ $undo }) retira una sin coste.
lesson-order-is-free = Esas mismas pulsaciones, en cualquier otro orden, dejarían este mismo cielo. Solo importa qué estrellas pulsas.
lesson-each-once = Dos pulsaciones en una estrella se anulan, y el orden no importa. Así que, para cada estrella, solo decides si la pulsas una vez o ninguna.
lesson-recipes-exist = Aquí no hay cruces que leer. Pero cada estrella tiene una receta que solo la cambia a ella. Abre el telescopio ({ $telescope }) para verlas.
lesson-one-recipe = Hay una estrella encendida, así que se resalta una receta. Pulsa sus anillos. Otras se encenderán por el camino y volverán a apagarse.
lesson-recipes-add = Cada estrella encendida necesita su receta. Un anillo repetido se anula, así que pulsa solo la suma, al pie del telescopio.
lesson-sweep-begins = Busca la fila más alta que tenga luz. Pulsa justo debajo de cada estrella encendida, y la fila se apagará.
lesson-sweep-goes-on = Ahora pulsa bajo las estrellas encendidas de la fila { $row }. Eso es barrer, y en la Tierra siempre lo apaga todo. { $sweep } barre una fila por ti.
lesson-sweep-will-leave = Barre hacia abajo ({ $sweep }). Esta vez quedarán estrellas en la última fila, y ellas te dirán qué hacer.
lesson-sweep-left = { $count ->
    [one] Queda una estrella
   *[other] Quedan { $count } estrellas
} y no hay más filas debajo. Abre el telescopio ({ $telescope }) y consulta la tabla.
lesson-press-top-row = La tabla ha encontrado tu última fila. Fíjate en las estrellas de arriba que tienen flecha, púlsalas todas y vuelve a barrer ({ $sweep }).
lesson-rows-add = { $count } luces eligen { $count } filas de la tabla. Súmalas: una columna con dos anillos se anula. La suma es lo que debes pulsar arriba.
lesson-mark-and-go-back = Para una medalla mejor, barre una sola vez: marca las estrellas con flecha ({ $mark }), reinicia ({ $restart }) o deshaz, pulsa tus marcas y barre.
lesson-press-marks = Tus marcas siguen ahí. Púlsalas primero y luego barre ({ $sweep }).
lesson-sweep-now-clears = La fila de arriba está bien. Barre hasta abajo ({ $sweep }) y no quedará nada.
lesson-sweep-would-waste = Si sigues barriendo, lo apagarás en { $moves } jugadas, pero algunas se anularán. Para el oro, reinicia ({ $restart }) y pulsa esta fila de arriba antes de barrer.
lesson-shorter-way-exists = Si sigues barriendo, lo apagarás en { $moves } jugadas, pero hay otra solución más corta. Búscala con los patrones mudos del telescopio ({ $telescope }).
lesson-only-one-solution = Aquí cada cielo tiene una sola solución: si no repites ninguna estrella, es la más corta. Barre, vuelve atrás, fila de arriba y barre: siempre oro.
lesson-mirrored = Este cielo es su propio reflejo. Su solución también, porque si no el reflejo sería una segunda. Encuentra la mitad y la tendrás entera.
lesson-turned = Este cielo queda igual al darle media vuelta. Su única solución también: cada pulsación tiene su pareja al otro lado del centro.
lesson-top-row-mirrored = La suma también es simétrica: bastaba con la mitad. Márcala ({ $mark }), reinicia ({ $restart }), púlsala y barre.
lesson-many-solutions = Este cielo tiene 256 soluciones, y el barrido rara vez da con la más corta. Abre el telescopio ({ $telescope }) y marca un barrido como punto de partida.
lesson-marks-are-long = Tus { $count } marcas apagan el cielo. Pon encima un patrón mudo que baje la cuenta. Si no ves ninguno, pasa la página: lo hay.
lesson-marks-are-shortest = Tus marcas son una solución mínima. Desde el principio, púlsalas todas y ganarás el oro.
lesson-ten-choices = Cien estrellas que pulsar o no. Pero una vez elegida la fila de arriba, el barrido decide el resto. Solo hay diez decisiones.
lesson-no-choice-below = En un barrido no eliges nada: solo la estrella de abajo puede apagar la de arriba. Eso resuelve noventa de las cien incógnitas.
lesson-ten-equations = Diez estrellas abajo, diez decisiones arriba: la tabla resuelve esas diez ecuaciones. Marca la suma ({ $mark }), reinicia ({ $restart }), pulsa y barre.

## Hints and the review

idea-corners = Aquí cada pulsación cambia todas las estrellas menos la de la esquina opuesta. Ninguna necesita más de una.
idea-crosses = Una pulsación forma una cruz de estrellas, recortada en los bordes. Busca cruces y pulsa su centro. Donde dos se solapan, la estrella queda apagada.
idea-recipes = Cada estrella encendida tiene su receta en el telescopio. Súmalas y pulsa la suma.
idea-sweep = Barre: pulsa bajo cada estrella encendida, fila a fila. Desde aquí no hay nada más corto.
idea-top-row-first = Barrer no basta. Barre de todos modos, busca lo que queda en el telescopio, vuelve atrás y pulsa primero esa fila de arriba.
idea-read-table = Solo queda luz en la última fila. La tabla del telescopio dice qué pulsar arriba antes de volver a barrer.
idea-quiet-patterns = Un barrido lo apagaría, pero no en el mínimo de jugadas. Sumarle un patrón mudo lo acorta.
hint-warning = Esta pista es gratis. La siguiente señala una fila y limita este intento al bronce.
hint-more = Pide otra para saber más.
hint-row = La siguiente pulsación está en la fila { $row }.
hint-star = Pulsa la fila { $row }, columna { $column }. { $reason }
reason-only-way-up = Las filas de arriba no necesitan más pulsaciones, así que solo esta puede apagar la estrella que tiene encima.
reason-sweep-leaves = Solo con barrer, pulsando bajo cada luz, { $count ->
    [one] quedaría una estrella encendida
   *[other] quedarían { $count } estrellas encendidas
} abajo. Por eso hay que pulsar en la fila de arriba.
reason-sweep-is-longer = Barrer sin más también lo apagaría, pero con { $count ->
    [one] una jugada más
   *[other] { $count } jugadas más
}.
reason-part-of = { $count ->
    [one] Con eso se apaga el cielo.
   *[other] Así empieza un camino de { $count } jugadas.
}
review = ¿Por qué no oro?
review-cancelled = Las que se anulan
review-quiet = Un patrón mudo
review-shortest = El camino más corto
review-cancelled-text = { $count ->
    [0] Ninguna de tus pulsaciones se anuló.
   *[other] En las estrellas rojas volviste al punto de partida: { $count } pulsaciones no sirvieron de nada. Los anillos son las que quedan.
}
review-quiet-text = { $count ->
    [0] Las pulsaciones que quedan ya son las mínimas.
   *[other] Pulsar el patrón verde no cambia nada. Al sumarlo a tus anillos, quita más de lo que añade: { $count } menos.
}
review-shortest-text = { $count ->
    [one] Esta pulsación apaga
   *[other] Estas { $count } pulsaciones apagan
} el cielo.
