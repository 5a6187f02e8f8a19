"""Usage: flying_edges.py FILE SIDE. Prints the median time in ms, and the area of the surface."""
import os
import statistics
import sys
import time

from vtkmodules.vtkCommonCore import vtkFloatArray, vtkSMPTools
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkFiltersCore import vtkFlyingEdges3D, vtkMassProperties

vtkSMPTools.SetBackend("STDThread")  # it is sequential unless told otherwise
vtkSMPTools.Initialize(len(os.sched_getaffinity(0)))

side = int(sys.argv[2])
values = vtkFloatArray()
values.SetNumberOfValues(side**3)
with open(sys.argv[1], "rb") as file:
    file.readinto(memoryview(values))
image = vtkImageData()
image.SetDimensions(side, side, side)
image.GetPointData().SetScalars(values)

times = []
while len(times) < 6 or sum(times) < 4000:
    surface = vtkFlyingEdges3D()
    surface.SetInputData(image)
    surface.SetValue(0, 0)
    surface.ComputeNormalsOff()
    surface.ComputeGradientsOff()
    surface.ComputeScalarsOff()
    start = time.perf_counter()
    surface.Update()
    times.append((time.perf_counter() - start) * 1000)

measure = vtkMassProperties()
measure.SetInputData(surface.GetOutput())
measure.Update()
print(statistics.median(times[1:]), measure.GetSurfaceArea())
