"""The one import that a view needs for drawing: the layout's parts, and the art that fills them."""

from arcade.art.boxes import *
from arcade.art.charts import *
from arcade.art.creatures import *
from arcade.art.lettering import *
from arcade.art.poster import *
from arcade.art.sprites import *
from arcade.layout import *
